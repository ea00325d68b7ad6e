// One optimal player against one greedy player, in either seat: O(n^2) time and O(n) memory.
#include <array>
#include <utility>

#include "solver/greedy/layer_sweep.hpp"
#include "solver/limits.hpp"
#include "solver/line_builder.hpp"
#include "solver/solver.hpp"

namespace twoends::solver {
namespace {

/// Layers kept at each depth of the traceback. Recomputing between them adds 1/15 to the cells.
constexpr std::size_t checkpoints = 16;

/// On fewer items, vectors do not repay the cost of filling them.
constexpr std::size_t least_for_tiles = 12;

/// The lowest layer below a position with the optimal player to move. Its cells have no item or
/// one, so the greedy player gets nothing.
Layer base_layer(const Position& top) {
  return {top.start(), top.length() % 2, std::vector<Item>(top.length() / 2 * 2 + 1)};
}

/// The greedy player's total on what is left, when it is their move and `below` is one item
/// shorter.
Item greedy_total(const Position& position, const Layer& below) {
  const Move move = position.greedy_move();
  return position.item(move) + below.cells[position.after(move).start() - below.start];
}

/// The position of the optimal player's first move.
Position first_choice(const Job& row) {
  const Position start(row.items, row.rules);
  return start.over() || start.strategy() == Strategy::optimal ? start
                                                               : start.after(start.greedy_move());
}

double cells_in_row(const Job& job) {
  const auto n = static_cast<double>(job.items.size());
  return n * n / 4;
}

/// The greedy player's total on a few items, by the recurrence as it is written.
Item greedy_total_on_few(Items items, End tie) {
  const Item lead = tie == End::left ? 1 : 0;
  std::array<Item, least_for_tiles + 1> cells;
  std::fill_n(cells.begin(), items.size() + 1, 0);
  for (std::size_t length = items.size() % 2; length < items.size(); length += 2) {
    const auto after_greedy = [&](std::size_t i) {
      const Item by_left = cells[i + 1] + items[i];
      const Item by_right = cells[i] + items[i + length];
      // A mask, because a branch could not be predicted.
      const Item takes_left = (items[i + length] - items[i] - lead) >> 63;
      return by_right ^ ((by_left ^ by_right) & takes_left);
    };
    Item after_right = after_greedy(0);
    for (std::size_t i = 0; i + length + 1 < items.size(); ++i) {
      const Item after_left = after_greedy(i + 1);
      cells[i] = std::min(after_right, after_left);
      after_right = after_left;
    }
  }
  return cells[0];
}

/// The greedy player's total. A short row is a single tile, and needs no sweep.
Item greedy_total(const Job& row, const Position& top) {
  if (top.length() < least_for_tiles) {
    return greedy_total_on_few(row.items.subspan(top.start(), top.length()), row.rules.tie);
  }
  if (top.length() < least_striped_width) {
    static constexpr std::array<Item, least_striped_width> zeros{};
    Item total = 0;
    Buffer<std::byte> scratch;
    advance_tile({row.items.subspan(top.start()),
                  top.length() % 2,
                  Items(zeros).first(top.length() / 2 * 2 + 1),
                  {&total, 1},
                  row.rules.tie},
                 scratch);
    return total;
  }
  Layer layer = base_layer(top);
  LayerSweep(row, cells_in_row(row)).advance(layer, top.length() - layer.length);
  return layer.cells[0];
}

Scores scores(const Job& row) {
  const Item total = check_sum(row.items).total;
  const Position top = first_choice(row);
  const Item greedy = greedy_total(row, top);
  return top.finish({.first = total - top.scores().first - greedy, .second = greedy});
}

/// Plays a row from the top down, though its cells can only be computed from the bottom up.
///
/// The play from a position down to some layer reads only the cone of cells below that position.
/// So sweep the cone once, keep a few layers on the way, and treat each gap between them, from the
/// top, as the same problem with a far narrower cone.
class LineTraceback {
 public:
  LineTraceback(const Job& row, std::span<const End> given)
      : sweep_(row, cells_in_row(row) * checkpoints / (checkpoints - 1)),
        builder_(row, given),
        total_(sum_items(row.items).total) {}

  Analysis run() {
    if (!here().over() && here().strategy() == Strategy::greedy) step({});
    descend(base_layer(here()));
    return builder_.finish([](const Position& /*end*/) { return Item{0}; });
  }

 private:
  [[nodiscard]] const Position& here() const { return builder_.position(); }

  /// Plays until `floor.length` items are left. `floor` is the foot of the cone below here().
  void descend(Layer floor) {
    const std::size_t height = here().length() - floor.length;
    if (height == 0) return;
    if (height == 2) {
      step(floor);
      step(floor);
      return;
    }
    const std::size_t unit = height > checkpoints * full_speed_height ? full_speed_height : 2;
    const std::size_t gap = ((height - 1) / (checkpoints * unit) + 1) * unit;
    std::vector<Layer> kept;
    kept.reserve(checkpoints);
    kept.push_back(std::move(floor));
    while (kept.back().length + gap < here().length()) {
      kept.push_back(kept.back());
      sweep_.advance(kept.back(), gap);
    }
    for (; !kept.empty(); kept.pop_back()) descend(cone(std::move(kept.back())));
  }

  /// The part of a layer that lies below here().
  [[nodiscard]] Layer cone(Layer layer) const {
    const auto skipped = static_cast<std::ptrdiff_t>(here().start() - layer.start);
    layer.cells.resize(here().start() - layer.start + here().length() - layer.length + 1);
    layer.cells.erase(layer.cells.begin(), layer.cells.begin() + skipped);
    layer.start = here().start();
    return layer;
  }

  /// Makes one move. If it is the optimal player's, `below` has the cells two items shorter.
  void step(const Layer& below) {
    builder_.step([&](const Position& next) {
      const Item left_over = total_ - next.scores().first - next.scores().second;
      return 2 * greedy_total(next, below) - left_over;
    });
  }

  LayerSweep sweep_;
  LineBuilder builder_;
  Item total_;
};

std::vector<Item> openings(const Job& ring) {
  const Item total = sum_items(ring.items).total;
  const std::size_t n = ring.items.size();
  if (n == 1) return {total};
  Layer layer{.length = n % 2, .cells = std::vector<Item>(n)};
  LayerSweep(ring, 2 * cells_in_row(ring)).advance(layer, n - 2 - layer.length);

  std::vector<Item> margins(n);
  for (std::size_t k = 0; k < n; ++k) {
    const Position opened = Position(ring.items, ring.rules).after(Move::open(k));
    margins[k] = total - 2 * greedy_total(opened, layer);
  }
  return margins;
}

Analysis analyse(const Job& row, std::span<const End> given) {
  return LineTraceback(row, given).run();
}

}  // namespace

const Solver against_greedy{scores, analyse, openings};

}  // namespace twoends::solver
