#include "solver/many/lanes_kernel.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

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

/// A value for each game of a group.
template <class Cell>
struct alignas(64) Column : std::array<Cell, group> {};

/// Element [i][k] belongs to item i of game k.
template <class Cell>
using Columns = std::array<Column<Cell>, longest_in_lanes + 1>;

/// The mover's totals on the stretches from item `i` to item `j`, in the vector of games from `k`.
/// `shorter` has their totals on the stretches of one item fewer.
template <Strategy Mover, End Tie, class Cell>
HWY_INLINE auto after_move(const Columns<Cell>& items, const Columns<Cell>& shorter, std::size_t i,
                           std::size_t j, std::size_t k) {
  const hn::ScalableTag<Cell> d;
  const auto left = hn::Load(d, &items[i][k]);
  const auto right = hn::Load(d, &items[j][k]);
  const auto by_left = hn::Add(left, hn::Load(d, &shorter[i + 1][k]));
  const auto by_right = hn::Add(right, hn::Load(d, &shorter[i][k]));
  if (Mover == Strategy::optimal) return hn::Max(by_left, by_right);
  return Tie == End::left ? hn::IfThenElse(hn::Gt(right, left), by_right, by_left)
                          : hn::IfThenElse(hn::Gt(left, right), by_left, by_right);
}

/// The totals of `player` against an optimal opponent, whose move is then only a minimum. So each
/// pass lengthens the stretches by two items, as in greedy_kernel.hpp.
template <class Cell, Strategy Mover, End Tie = End::right>
Column<Cell> totals_of(Player player, const Columns<Cell>& items, std::size_t length,
                       Items upcoming) {
  const hn::ScalableTag<Cell> d;
  constexpr std::size_t n = hn::MaxLanes(d);
  const std::size_t top = player == Player::first ? length - 1 : length;
  Columns<Cell> cells;
  std::fill_n(cells.begin(), length + 1, Column<Cell>{});
  std::size_t fetched = 0;
  for (std::size_t gap = top % 2; gap < top; gap += 2) {
    hn::Vec<decltype(d)> last[group / n];
    for (std::size_t k = 0; k < group; k += n)
      last[k / n] = after_move<Mover, Tie>(items, cells, 0, gap, k);
    for (std::size_t i = 1; i + gap < length; ++i, fetched += 8) {
      // The next group arrives from memory meanwhile, a cache line at a time.
      if (fetched < upcoming.size()) hwy::Prefetch(&upcoming[fetched]);
      for (std::size_t k = 0; k < group; k += n) {
        const auto next = after_move<Mover, Tie>(items, cells, i, i + gap, k);
        hn::Store(hn::Min(last[k / n], next), d, &cells[i - 1][k]);
        last[k / n] = next;
      }
    }
  }
  for (std::size_t k = 0; player == Player::first && k < group; k += n)
    hn::Store(after_move<Mover, Tie>(items, cells, 0, top, k), d, &cells[0][k]);
  return cells[0];
}

/// `games` is a whole group. Every game's absolute values must sum to what a Cell holds.
template <class Cell>
void solve_group(Items games, Items upcoming, const Rules& rules, std::span<Scores> scores) {
  const std::size_t length = games.size() / group;
  Columns<Cell> items;
  Column<Cell> sums{};
  for (std::size_t i = 0; i < length; ++i) {
    for (std::size_t k = 0; k < group; ++k) items[i][k] = static_cast<Cell>(games[k * length + i]);
  }
  for (std::size_t i = 0; i < length; ++i) {  // A loop of its own is vectorised.
    for (std::size_t k = 0; k < group; ++k) sums[k] += items[i][k];
  }
  const Player player = rules.first == Strategy::greedy ? Player::first : Player::second;
  const auto with_rules = rules.first == rules.second ? totals_of<Cell, Strategy::optimal>
                          : rules.tie == End::left    ? totals_of<Cell, Strategy::greedy, End::left>
                                                   : totals_of<Cell, Strategy::greedy, End::right>;
  const Column<Cell> totals = with_rules(player, items, length, upcoming);
  for (std::size_t k = 0; k < scores.size(); ++k) {
    const Item rest = sums[k] - totals[k];
    scores[k] = player == Player::first ? Scores{totals[k], rest} : Scores{rest, totals[k]};
  }
}

/// At least the largest absolute value less one, and under twice it. The compiler vectorises it.
std::uint64_t bound_on(Items items) {
  Item bits = 0;
  for (const Item item : items) bits |= item < 0 ? ~item : item;
  return static_cast<std::uint64_t>(bits);
}

void solve_groups(Items items, std::size_t length, const Rules& rules, std::span<Scores> scores) {
  const std::size_t most_narrow = std::numeric_limits<std::int32_t>::max() / length;
  std::vector<Item> padded;
  for (std::size_t done = 0; done < scores.size(); done += group) {
    const std::span<Scores> some = scores.subspan(done, std::min(group, scores.size() - done));
    Items games = items.subspan(done * length, some.size() * length);
    const Items later = items.subspan(done * length + games.size());
    const Items upcoming = later.first(std::min(later.size(), games.size()));
    const std::uint64_t bound = bound_on(games);
    for (std::size_t k = 0; bound >= max_magnitude / length && k < some.size(); ++k)
      check_sum(games.subspan(k * length, length));
    if (some.size() < group) {
      padded.assign(games.begin(), games.end());
      padded.resize(group * length);
      games = padded;
    }
    (bound < most_narrow ? solve_group<std::int32_t> : solve_group<Item>)(games, upcoming, rules,
                                                                          some);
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
