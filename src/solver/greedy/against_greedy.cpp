// One optimal player against one greedy player, in either seat: O(n^2) time and O(n) memory.
#include <limits>
#include <utility>

#include "solver/greedy/layer_sweep.hpp"
#include "solver/limits.hpp"
#include "solver/line_builder.hpp"
#include "solver/solver.hpp"

namespace twoends::solver {
namespace {

/// Layers kept at each depth of the traceback. Recomputing between them adds 1/15 to the cells.
constexpr std::size_t checkpoints = 16;

/// The lowest layer below a position with the optimal player to move. Its cells have no item or
/// one, so the greedy player gets nothing.
template <class Cell>
Layer<Cell> base_layer(const Position& top) {
  return {top.start(), top.length() % 2, std::vector<Cell>(top.length() / 2 * 2 + 1)};
}

/// The greedy player's total on what is left, when it is their move and `below` is one item
/// shorter.
template <class Cell>
Item greedy_total(const Position& position, const Layer<Cell>& below) {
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

template <class Cell>
Scores scores_in(const Job& row, Item total) {
  const Position top = first_choice(row);
  Layer<Cell> layer = base_layer<Cell>(top);
  LayerSweep<Cell>(row, cells_in_row(row)).advance(layer, top.length() - layer.length);
  const Item greedy = layer.cells[0];
  return top.finish({.first = total - top.scores().first - greedy, .second = greedy});
}

/// Plays a row from the top down, though its cells can only be computed from the bottom up.
///
/// The play from a position down to some layer reads only the cone of cells below that position.
/// So sweep the cone once, keep a few layers on the way, and treat each gap between them, from the
/// top, as the same problem with a far narrower cone.
template <class Cell>
class LineTraceback {
 public:
  LineTraceback(const Job& row, std::span<const End> given, Item total)
      : sweep_(row, cells_in_row(row) * checkpoints / (checkpoints - 1)),
        builder_(row, given),
        total_(total) {}

  Analysis run() {
    if (!here().over() && here().strategy() == Strategy::greedy) step({});
    descend(base_layer<Cell>(here()));
    return builder_.finish([](const Position& /*end*/) { return Item{0}; });
  }

 private:
  [[nodiscard]] const Position& here() const { return builder_.position(); }

  /// Plays until `floor.length` items are left. `floor` is the foot of the cone below here().
  void descend(Layer<Cell> floor) {
    const std::size_t height = here().length() - floor.length;
    if (height == 0) return;
    if (height == 2) {
      step(floor);
      step(floor);
      return;
    }
    const std::size_t unit = height > checkpoints * full_speed_height ? full_speed_height : 2;
    const std::size_t gap = ((height - 1) / (checkpoints * unit) + 1) * unit;
    std::vector<Layer<Cell>> kept;
    kept.reserve(checkpoints);
    kept.push_back(std::move(floor));
    while (kept.back().length + gap < here().length()) {
      kept.push_back(kept.back());
      sweep_.advance(kept.back(), gap);
    }
    for (; !kept.empty(); kept.pop_back()) descend(cone(std::move(kept.back())));
  }

  /// The part of a layer that lies below here().
  [[nodiscard]] Layer<Cell> cone(Layer<Cell> layer) const {
    const auto skipped = static_cast<std::ptrdiff_t>(here().start() - layer.start);
    layer.cells.resize(here().start() - layer.start + here().length() - layer.length + 1);
    layer.cells.erase(layer.cells.begin(), layer.cells.begin() + skipped);
    layer.start = here().start();
    return layer;
  }

  /// Makes one move. If it is the optimal player's, `below` has the cells two items shorter.
  void step(const Layer<Cell>& below) {
    builder_.step([&](const Position& next) {
      const Item left_over = total_ - next.scores().first - next.scores().second;
      return 2 * greedy_total(next, below) - left_over;
    });
  }

  LayerSweep<Cell> sweep_;
  LineBuilder builder_;
  Item total_;
};

template <class Cell>
std::vector<Item> openings_in(const Job& ring, Item total) {
  const std::size_t n = ring.items.size();
  if (n == 1) return {total};
  Layer<Cell> layer{.length = n % 2, .cells = std::vector<Cell>(n)};
  LayerSweep<Cell>(ring, 2 * cells_in_row(ring)).advance(layer, n - 2 - layer.length);

  std::vector<Item> margins(n);
  for (std::size_t k = 0; k < n; ++k) {
    const Position opened = Position(ring.items, ring.rules).after(Move::open(k));
    margins[k] = total - 2 * greedy_total(opened, layer);
  }
  return margins;
}

/// Calls `work(Cell{}, total)` with the narrowest cell that holds every partial sum.
template <class Work>
auto in_narrowest_cells(Items items, const Work& work) {
  const Sums sums = check_sum(items);
  return sums.magnitude <= std::numeric_limits<std::int32_t>::max()
             ? work(std::int32_t{}, sums.total)
             : work(std::int64_t{}, sums.total);
}

Scores scores(const Job& row) {
  return in_narrowest_cells(
      row.items, [&]<class Cell>(Cell, Item total) { return scores_in<Cell>(row, total); });
}

Analysis analyse(const Job& row, std::span<const End> given) {
  return in_narrowest_cells(row.items, [&]<class Cell>(Cell, Item total) {
    return LineTraceback<Cell>(row, given, total).run();
  });
}

std::vector<Item> openings(const Job& ring) {
  return in_narrowest_cells(
      ring.items, [&]<class Cell>(Cell, Item total) { return openings_in<Cell>(ring, total); });
}

}  // namespace

const Solver against_greedy{scores, analyse, openings};

}  // namespace twoends::solver
