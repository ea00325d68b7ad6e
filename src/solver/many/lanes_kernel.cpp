#include "solver/many/lanes_kernel.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <limits>

#include "base/vectors.hpp"
#include "solver/limits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/many/lanes_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Games that are turned into columns together. It is a whole number of vectors on any target.
constexpr std::size_t group = 32;

/// Element [i][k] belongs to item i of game k.
template <class Cell>
struct alignas(64) Columns : std::array<std::array<Cell, group>, longest_in_lanes> {};

/// Replaces the mover's margins on the stretches of `gap` items by those on one item more.
template <class Cell, class Choose>
HWY_INLINE void lengthen(const Columns<Cell>& items, Columns<Cell>& margins, std::size_t length,
                         std::size_t gap, Choose choose) {
  const hn::ScalableTag<Cell> d;
  for (std::size_t i = 0; i + gap < length; ++i) {
    for (std::size_t k = 0; k < group; k += hn::Lanes(d)) {
      const auto left = hn::Load(d, &items[i][k]);
      const auto right = hn::Load(d, &items[i + gap][k]);
      const auto by_left = hn::Sub(left, hn::Load(d, &margins[i + 1][k]));
      const auto by_right = hn::Sub(right, hn::Load(d, &margins[i][k]));
      hn::Store(choose(left, right, by_left, by_right), d, &margins[i][k]);
    }
  }
}

// They are classes because a lambda does not get the attributes of its target in every compiler.
struct Optimal {
  template <class V>
  HWY_INLINE V operator()(V /*left*/, V /*right*/, V by_left, V by_right) const {
    return hn::Max(by_left, by_right);
  }
};

template <End Tie>
struct Greedy {
  template <class V>
  HWY_INLINE V operator()(V left, V right, V by_left, V by_right) const {
    return Tie == End::left ? hn::IfThenElse(hn::Gt(right, left), by_right, by_left)
                            : hn::IfThenElse(hn::Gt(left, right), by_left, by_right);
  }
};

/// Every game's absolute values must sum to what a Cell holds.
template <class Cell>
void solve_group(Items games, Items upcoming, std::size_t length, const Rules& rules,
                 std::span<Scores> scores) {
  Columns<Cell> items;
  Columns<Cell> margins;
  if (scores.size() < group) std::fill_n(items.begin(), length, std::array<Cell, group>{});
  for (std::size_t k = 0; k < scores.size(); ++k) {
    for (std::size_t i = 0; i < length; ++i) items[i][k] = static_cast<Cell>(games[k * length + i]);
  }
  std::array<Cell, group> totals{};
  for (std::size_t i = 0; i < length; ++i) {
    for (std::size_t k = 0; k < group; ++k) totals[k] += margins[i][k] = items[i][k];
  }
  for (std::size_t gap = 1; gap < length; ++gap) {
    // The next group arrives from memory meanwhile, a cache line at a time.
    for (std::size_t k = (gap - 1) * group; k < std::min(gap * group, upcoming.size()); k += 8)
      hwy::Prefetch(&upcoming[k]);
    if (strategy_of(player_after(length - gap - 1), rules) == Strategy::optimal) {
      lengthen(items, margins, length, gap, Optimal{});
    } else if (rules.tie == End::left) {
      lengthen(items, margins, length, gap, Greedy<End::left>{});
    } else {
      lengthen(items, margins, length, gap, Greedy<End::right>{});
    }
  }
  for (std::size_t k = 0; k < scores.size(); ++k) scores[k] = split(totals[k], margins[0][k]);
}

/// At least the largest absolute value less one, and under twice it. The compiler vectorises it.
std::uint64_t bound_on(Items items) {
  Item bits = 0;
  for (const Item item : items) bits |= item < 0 ? ~item : item;
  return static_cast<std::uint64_t>(bits);
}

void solve_groups(Items items, std::size_t length, const Rules& rules, std::span<Scores> scores) {
  const std::size_t most_narrow = std::numeric_limits<std::int32_t>::max() / length;
  for (std::size_t done = 0; done < scores.size(); done += group) {
    const std::span<Scores> some = scores.subspan(done, std::min(group, scores.size() - done));
    const Items games = items.subspan(done * length, some.size() * length);
    const std::uint64_t bound = bound_on(games);
    for (std::size_t k = 0; bound >= max_magnitude / length && k < some.size(); ++k)
      check_sum(games.subspan(k * length, length));
    (bound < most_narrow ? solve_group<std::int32_t>
                         : solve_group<Item>)(games, items.subspan(done * length + games.size()),
                                              length, rules, some);
  }
}

}  // namespace twoends::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::solver {

void solve_in_lanes(Items items, std::size_t length, const Rules& rules, std::span<Scores> scores) {
  TWOENDS_DISPATCH(solve_groups)(items, length, rules, scores);
}

}  // namespace twoends::solver
#endif
