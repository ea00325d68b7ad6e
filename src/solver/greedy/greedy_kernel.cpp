// Two things bring this loop down to the recurrence's own four operations a vector.
//
// Stripes. Lane k works on the k-th stretch of the tile, so a cell's neighbour is in the next
// vector, not the next lane. Every load is aligned and nothing is shuffled. With four lanes:
//
//     cells     0 1 2 3 4 | 5 6 7 8 9 | 10 11 12 13 14 | 15 16 17 18 19
//     vectors   (0 5 10 15) (1 6 11 16) (2 7 12 17) (3 8 13 18) (4 9 14 19) + (5 10 15 .) ...
//
// Cells in registers. A step loads a few neighbouring cells and carries them up through as many
// levels, each cell keeping its right end. The cells of a level do not wait for one another, and a
// level needs only two values from the step before. With a step of two:
//
//     length L+4    . . . . O O            O, H   made in this step, each from the two below it
//     length L+3    . . . . h H H          o, h   kept in registers from the step before
//     length L+2    . . . . . o O O
//     length L+1    . . . . . . h H H      Only the top row is stored,
//     length L      . . . . . . . o O O    and only the bottom one is loaded.
//
// Lanes that run off the tile compute meaningless values, which may wrap around. No real cell reads
// it.
#include "solver/greedy/greedy_kernel.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/greedy/greedy_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The cells across a step, and its levels. Each holds two registers, so six fill AVX-512's 32
/// with a few to spare. Six is also fastest on AVX2, whose spills cost less than a smaller step's
/// waits.
constexpr std::size_t step_size = full_speed_height / 2;

/// The recurrence as it is written, in place.
template <End Tie, class Cell>
void advance_plainly(const Tile<Cell>& tile, Buffer<Cell>& scratch) {
  Cell* const cells = scratch.room_for(tile.from.size());
  std::copy(tile.from.begin(), tile.from.end(), cells);
  const Cell* const left = tile.items.data();
  const Cell* right = left + tile.length;
  for (std::size_t width = tile.from.size(); width > tile.to.size(); width -= 2, right += 2) {
    for (std::size_t i = 0; i + 1 < width; ++i) {
      const bool takes_left = Tie == End::left ? left[i] >= right[i] : left[i] > right[i];
      const Cell after_left = cells[i + 1];
      const Cell after_right = cells[i];
      cells[i] = (takes_left ? after_left : after_right) + std::max(left[i], right[i]);
    }
    for (std::size_t i = 0; i + 2 < width; ++i) cells[i] = std::min(cells[i], cells[i + 1]);
  }
  std::copy_n(cells, tile.to.size(), tile.to.begin());
}

template <class Cell>
constexpr std::size_t lanes = hn::MaxLanes(hn::ScalableTag<Cell>());

/// Lays out `count` vectors in which lane k of vector t is `source[k * stride + t]`, if there is
/// one.
template <class Cell>
void stripe(std::span<const Cell> source, std::size_t stride, std::size_t count, Cell* vectors) {
  const std::size_t last_stretch = std::min((lanes<Cell> - 1) * stride, source.size());
  const std::size_t whole = std::min(count, source.size() - last_stretch);
  for (std::size_t t = 0; t < whole; ++t) {
    for (std::size_t k = 0; k < lanes<Cell>; ++k) *vectors++ = source[k * stride + t];
  }
  for (std::size_t t = whole; t < count; ++t) {
    for (std::size_t k = 0; k < lanes<Cell>; ++k) {
      *vectors++ = source[std::min(k * stride + t, source.size() - 1)];
    }
  }
}

template <class Cell>
void unstripe(const Cell* vectors, std::size_t stride, std::span<Cell> cells) {
  for (std::size_t t = 0; t < stride; ++t, vectors += lanes<Cell>) {
    for (std::size_t k = 0, i = t; i < cells.size(); ++k, i += stride) cells[i] = vectors[k];
  }
}

/// H, from the two end items and the cells that are left without each.
template <End Tie, class Vector>
HWY_INLINE Vector greedy_move(Vector left, Vector right, Vector without_left,
                              Vector without_right) {
  const Vector by_left = hn::Add(without_left, left);
  const Vector by_right = hn::Add(without_right, right);
  return Tie == End::left ? hn::IfThenElse(hn::Gt(right, left), by_right, by_left)
                          : hn::IfThenElse(hn::Gt(left, right), by_left, by_right);
}

/// Advances `Size` levels in one pass over the stripes, in place. `left` holds the cells' first
/// items, and `right` the items just past their ends. `stride - 1` is a multiple of `Size`.
template <End Tie, std::size_t Size, class Cell>
HWY_NOINLINE void pass(Cell* cells, const Cell* left, const Cell* right, std::size_t stride) {
  const hn::ScalableTag<Cell> d;
  using Vectors = hn::Vec<decltype(d)>[Size];
  constexpr std::size_t n = lanes<Cell>;
  constexpr std::size_t reach = 2 * Size;

  // Each stretch runs on into the next, which is one lane over at the start.
  for (std::size_t t = 0; t < reach; ++t) {
    hn::Store(hn::LoadU(d, cells + t * n + 1), d, cells + (stride + t) * n);
  }

  // The small loops must be unrolled for these arrays to be registers.
  Vectors last_o;
  Vectors last_h;
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < Size; ++i) last_o[i] = last_h[i] = hn::Load(d, cells);

  // The first steps only fill the registers. They read and write in the padding before the stripes.
  for (std::size_t t = 1; t < stride + reach; t += Size) {
    Vectors o;
    Vectors right_item;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < Size; ++i) {
      o[i] = hn::Load(d, cells + (t + i) * n);
      right_item[i] = hn::Load(d, right + (t + i - 1) * n);
    }
    HWY_UNROLL(8)
    for (std::size_t level = 0; level < Size; ++level) {
      HWY_UNROLL(8)
      for (std::size_t i = 0; i < Size; ++i) {
        const auto left_item = hn::Load(d, left + (t + i) * n - (2 * level + 1) * n);
        const auto h = greedy_move<Tie>(left_item, right_item[i], o[i], last_o[level]);
        last_o[level] = o[i];
        o[i] = hn::Min(last_h[level], h);
        last_h[level] = h;
      }
    }
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < Size; ++i) hn::Store(o[i], d, cells + (t + i) * n - reach * n);
  }
}

template <End Tie, class Cell>
void advance_striped(const Tile<Cell>& tile, Buffer<Cell>& scratch) {
  constexpr std::size_t n = lanes<Cell>;
  constexpr std::size_t reach = 2 * step_size;
  const std::size_t height = tile.from.size() - tile.to.size();
  // Whole steps and one more. An odd stride also keeps the stretches from sharing cache sets.
  const std::size_t stride = (tile.from.size() / n + reach - 1) / reach * reach + 1;

  const std::size_t padded = (reach + stride + reach) * n;
  const std::size_t size = 2 * padded + (stride + height) * n;
  void* memory = scratch.room_for(size + n);
  std::size_t bytes = (size + n) * sizeof(Cell);
  std::align(n * sizeof(Cell), size * sizeof(Cell), memory, bytes);
  Cell* const cells = static_cast<Cell*>(memory) + reach * n;
  Cell* const left = cells + padded;
  Cell* const right = left + (stride + reach) * n;

  stripe(tile.from, stride, stride + 1, cells);
  std::fill_n(left - reach * n, reach * n, 0);
  stripe(tile.items, stride, stride + reach, left);
  stripe(tile.items.subspan(tile.length), stride, stride + height, right);

  std::size_t advanced = 0;
  for (; advanced + reach <= height; advanced += reach) {
    pass<Tie, step_size>(cells, left, right + advanced * n, stride);
  }
  for (; advanced < height; advanced += 2) pass<Tie, 1>(cells, left, right + advanced * n, stride);
  unstripe(cells, stride, tile.to);
}

template <class Cell>
void advance(const Tile<Cell>& tile, Buffer<Cell>& scratch) {
  if (tile.from.size() < least_striped_width) {
    (tile.tie == End::left ? advance_plainly<End::left, Cell>
                           : advance_plainly<End::right, Cell>)(tile, scratch);
  } else {
    (tile.tie == End::left ? advance_striped<End::left, Cell>
                           : advance_striped<End::right, Cell>)(tile, scratch);
  }
}

void advance32(const Tile<std::int32_t>& tile, Buffer<std::int32_t>& scratch) {
  advance(tile, scratch);
}

void advance64(const Tile<std::int64_t>& tile, Buffer<std::int64_t>& scratch) {
  advance(tile, scratch);
}

}  // namespace twoends::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::solver {

HWY_EXPORT(advance32);
HWY_EXPORT(advance64);

void advance_tile(const Tile<std::int32_t>& tile, Buffer<std::int32_t>& scratch) {
  HWY_DYNAMIC_DISPATCH(advance32)(tile, scratch);
}

void advance_tile(const Tile<std::int64_t>& tile, Buffer<std::int64_t>& scratch) {
  HWY_DYNAMIC_DISPATCH(advance64)(tile, scratch);
}

}  // namespace twoends::solver
#endif
