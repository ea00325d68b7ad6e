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
#include <array>
#include <limits>
#include <memory>
#include <utility>

#include "base/vectors.hpp"
#include "solver/limits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/greedy/greedy_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace twoends::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The cells across a step, and its levels. Each holds two registers, so six of both fill AVX-512's
/// 32 with a few to spare. With fewer registers the levels spill anyway, and more of them are
/// faster.
constexpr std::size_t step_width = HWY_TARGET == HWY_AVX3 ? 6 : 5;
constexpr std::size_t step_levels = full_speed_height / (HWY_TARGET == HWY_AVX3 ? 4 : 2);

/// A step's loops must be unrolled for its arrays to be registers. With a sanitizer's checks in
/// them, that would take minutes to compile.
constexpr int unrolled = HWY_IS_DEBUG_BUILD ? 1 : 16;

template <class Cell>
constexpr std::size_t lanes = hn::MaxLanes(hn::ScalableTag<Cell>());

template <class Cell>
Cell* aligned_room(Buffer<std::byte>& scratch, std::size_t count) {
  std::size_t bytes = (count + lanes<Cell>)*sizeof(Cell);
  void* memory = scratch.room_for(bytes);
  return static_cast<Cell*>(
      std::align(lanes<Cell> * sizeof(Cell), count * sizeof(Cell), memory, bytes));
}

/// Lays out `count` vectors in which lane k of vector t is `source[k * stride + t] - base`, if
/// there is one.
template <class Cell>
void stripe(Items source, Item base, std::size_t stride, std::size_t count, Cell* vectors) {
  const std::size_t last_stretch = std::min((lanes<Cell> - 1) * stride, source.size());
  const std::size_t whole = std::min(count, source.size() - last_stretch);
  for (std::size_t t = 0; t < whole; ++t) {
    for (std::size_t k = 0; k < lanes<Cell>; ++k)
      *vectors++ = static_cast<Cell>(source[k * stride + t] - base);
  }
  for (std::size_t t = whole; t < count; ++t) {
    for (std::size_t k = 0; k < lanes<Cell>; ++k) {
      *vectors++ = static_cast<Cell>(source[std::min(k * stride + t, source.size() - 1)] - base);
    }
  }
}

template <class Cell>
void unstripe(const Cell* vectors, Item base, std::size_t stride, std::span<Item> cells) {
  for (std::size_t t = 0; t < stride; ++t, vectors += lanes<Cell>) {
    for (std::size_t k = 0, i = t; i < cells.size(); ++k, i += stride)
      cells[i] = base + static_cast<Item>(vectors[k]);
  }
}

/// Before AVX-512, x86 has a minimum of doubles but none of 64-bit integers. The two have the same
/// order if their bits are those of a positive, finite number, so such cells count from this.
constexpr Item wide_origin = Item{1} << 62;
static_assert(max_magnitude < wide_origin / 2);

template <class Vector>
HWY_INLINE Vector lesser(Vector a, Vector b) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4
  if constexpr (sizeof(hn::TFromV<Vector>) == sizeof(double)) {
    const hn::ScalableTag<double> d;
    return hn::BitCast(hn::DFromV<Vector>(), hn::Min(hn::BitCast(d, a), hn::BitCast(d, b)));
  }
#endif
  return hn::Min(a, b);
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

/// Advances `Levels` in one pass over the stripes, in place. `left` holds the cells' first items,
/// and `right` the items just past their ends. `Width` divides `stride - 1 + 2 * Levels`.
template <End Tie, std::size_t Width, std::size_t Levels, class Cell>
HWY_NOINLINE void pass(Cell* cells, const Cell* left, const Cell* right, std::size_t stride) {
  const hn::ScalableTag<Cell> d;
  using Vector = hn::Vec<decltype(d)>;
  constexpr std::size_t n = lanes<Cell>;
  constexpr std::size_t reach = 2 * Levels;

  // Each stretch runs on into the next, which is one lane over at the start.
  for (std::size_t t = 0; t < reach; ++t) {
    hn::Store(hn::LoadU(d, cells + t * n + 1), d, cells + (stride + t) * n);
  }

  Vector last_o[Levels];
  Vector last_h[Levels];
  HWY_UNROLL(unrolled)
  for (std::size_t i = 0; i < Levels; ++i) last_o[i] = last_h[i] = hn::Load(d, cells);

  // The first steps only fill the registers. They read and write in the padding before the stripes.
  for (std::size_t t = 1; t < stride + reach; t += Width) {
    Vector o[Width];
    Vector right_item[Width];
    HWY_UNROLL(unrolled)
    for (std::size_t i = 0; i < Width; ++i) {
      o[i] = hn::Load(d, cells + (t + i) * n);
      right_item[i] = hn::Load(d, right + (t + i - 1) * n);
    }
    HWY_UNROLL(unrolled)
    for (std::size_t level = 0; level < Levels; ++level) {
      HWY_UNROLL(unrolled)
      for (std::size_t i = 0; i < Width; ++i) {
        const auto left_item = hn::Load(d, left + (t + i) * n - (2 * level + 1) * n);
        const auto h = greedy_move<Tie>(left_item, right_item[i], o[i], last_o[level]);
        last_o[level] = o[i];
        o[i] = lesser(last_h[level], h);
        last_h[level] = h;
      }
    }
    HWY_UNROLL(unrolled)
    for (std::size_t i = 0; i < Width; ++i) hn::Store(o[i], d, cells + (t + i) * n - reach * n);
  }
}

template <End Tie, class Cell>
void advance_striped(const Tile& tile, Item base, Buffer<std::byte>& scratch) {
  constexpr std::size_t n = lanes<Cell>;
  constexpr std::size_t reach = 2 * step_levels;
  const std::size_t height = tile.from.size() - tile.to.size();
  // Whole steps and one more. An odd stride also keeps the stretches from sharing cache sets.
  constexpr std::size_t unit = 2 * step_width;
  const std::size_t stride = (tile.from.size() / n + reach + unit - 1) / unit * unit - reach + 1;

  const std::size_t padded = (reach + stride + reach) * n;
  Cell* const cells = aligned_room<Cell>(scratch, 2 * padded + (stride + height) * n) + reach * n;
  Cell* const left = cells + padded;
  Cell* const right = left + (stride + reach) * n;

  stripe(tile.from, base, stride, stride + 1, cells);
  std::fill_n(left - reach * n, reach * n, Cell{});
  stripe(tile.items, 0, stride, stride + reach, left);
  stripe(tile.items.subspan(tile.length), 0, stride, stride + height, right);

  std::size_t advanced = 0;
  for (; advanced + reach <= height; advanced += reach) {
    pass<Tie, step_width, step_levels>(cells, left, right + advanced * n, stride);
  }
  for (; advanced < height; advanced += 2)
    pass<Tie, 1, 1>(cells, left, right + advanced * n, stride);
  unstripe(cells, base, stride, tile.to);
}

/// The lanes of `vector` after its first, and then the first of `next`. Loading them from memory
/// that was just stored would stall.
template <class Vector>
HWY_INLINE Vector one_lane_on(Vector vector, Vector next) {
  const hn::DFromV<Vector> d;
#if HWY_TARGET == HWY_AVX2  // Its blend is slow.
  return hn::CombineShiftRightBytes<sizeof(hn::TFromV<Vector>)>(
      d, hn::ConcatLowerUpper(d, next, vector), vector);
#else
  const auto order = hn::And(hn::Iota(d, 1), hn::Set(d, hn::MaxLanes(d) - 1));
  return hn::TableLookupLanes(hn::IfThenElse(hn::FirstN(d, 1), next, vector),
                              hn::IndicesFromVec(d, order));
#endif
}

/// A tile of three stripes at most. It stays in registers, so that no level waits for a store.
template <End Tie, class Cell>
void advance_in_registers(const Tile& tile, Item base) {
  const hn::ScalableTag<Cell> d;
  constexpr std::size_t n = lanes<Cell>;
  HWY_ALIGN Cell cells[3 * n];
  const auto in_stripes = [&](Items source, Item origin) HWY_ATTR {
    stripe(source, origin, 3, 3, cells);
    return std::array{hn::Load(d, cells), hn::Load(d, cells + n), hn::Load(d, cells + 2 * n)};
  };
  const auto next = [](const auto& v) HWY_ATTR {
    return std::array{v[1], v[2], one_lane_on(v[0], v[0])};
  };

  const auto left = in_stripes(tile.items, 0);
  auto right = in_stripes(tile.items.subspan(tile.length), 0);
  auto o = in_stripes(tile.from, base);
  for (std::size_t width = tile.from.size(); width > tile.to.size(); width -= 2) {
    auto h = next(o);
    for (std::size_t t = 0; t < 3; ++t) h[t] = greedy_move<Tie>(left[t], right[t], h[t], o[t]);
    o = next(h);
    for (std::size_t t = 0; t < 3; ++t) o[t] = lesser(h[t], o[t]);
    right = next(next(right));
  }
  for (std::size_t t = 0; t < 3; ++t) hn::Store(o[t], d, cells + t * n);
  unstripe(cells, base, 3, tile.to);
}

/// A narrow tile, as it lies. Each level runs on past its last cell, into the padding.
template <End Tie, class Cell>
void advance_plainly(const Tile& tile, Item base) {
  const hn::ScalableTag<Cell> d;
  constexpr std::size_t n = lanes<Cell>;
  HWY_ALIGN Cell cells[least_striped_width + 3 * n];
  HWY_ALIGN Cell left[least_striped_width + 3 * n];
  HWY_ALIGN Cell rights[least_striped_width + 3 * n];
  const std::size_t last = tile.from.size() - 1;
  const auto padding = hn::Set(d, 1);  // Zeros would be compiled to a slow memset.
  for (std::size_t i = 0; i < 3 * n; i += n) {
    for (Cell* const array : {cells, left, rights}) hn::StoreU(padding, d, array + last + i);
  }
  for (std::size_t i = 0; i < last; ++i) {
    cells[i] = static_cast<Cell>(tile.from[i] - base);
    left[i] = static_cast<Cell>(tile.items[i]);
    rights[i] = static_cast<Cell>(tile.items[tile.length + i]);
  }
  cells[last] = static_cast<Cell>(tile.from[last] - base);

  const Cell* right = rights;
  for (std::size_t width = last + 1; width > tile.to.size(); width -= 2, right += 2) {
    const auto first_o = hn::Load(d, cells);
    auto o = hn::Load(d, cells + n);
    auto h =
        greedy_move<Tie>(hn::Load(d, left), hn::LoadU(d, right), one_lane_on(first_o, o), first_o);
    for (std::size_t i = 0; i + 2 < width; i += n) {
      const auto further_o = hn::Load(d, cells + i + 2 * n);
      const auto further_h = greedy_move<Tie>(
          hn::Load(d, left + i + n), hn::LoadU(d, right + i + n), one_lane_on(o, further_o), o);
      hn::Store(lesser(h, one_lane_on(h, further_h)), d, cells + i);
      o = further_o;
      h = further_h;
    }
  }
  for (std::size_t i = 0; i < tile.to.size(); ++i) tile.to[i] = base + static_cast<Item>(cells[i]);
}

template <End Tie, class Cell>
void advance_by_width(const Tile& tile, Item base, Buffer<std::byte>& scratch) {
  if (tile.from.size() <= 3 * lanes<Cell>) return advance_in_registers<Tie, Cell>(tile, base);
  if (tile.from.size() < least_striped_width) return advance_plainly<Tie, Cell>(tile, base);
  advance_striped<Tie, Cell>(tile, base, scratch);
}

template <class Cell>
void advance_in(const Tile& tile, Item base, Buffer<std::byte>& scratch) {
  (tile.tie == End::left ? advance_by_width<End::left, Cell>
                         : advance_by_width<End::right, Cell>)(tile, base, scratch);
}

/// At least the distance of every value from `base`, and at most twice the largest, plus one.
Item distance_bound(Items values, Item base) {
  Item bits = 0;
  for (const Item value : values) bits |= (value - base) ^ ((value - base) >> 63);
  return bits + 1;
}

/// Cells are only added to and compared, so a tile can count them from any base. Then 32-bit lanes
/// serve if its own spread and gains fit, however large the totals are.
void advance(const Tile& tile, Buffer<std::byte>& scratch) {
  const std::size_t width = tile.from.size() - 1;
  const auto levels = static_cast<double>(tile.from.size() - tile.to.size()) / 2;
  const Item base = tile.from[width / 2];
  const Item largest = std::max(distance_bound(tile.items.first(width), 0),
                                distance_bound(tile.items.subspan(tile.length, width), 0));
  const double reach =
      static_cast<double>(distance_bound(tile.from, base)) + levels * static_cast<double>(largest);
  if (reach <= std::numeric_limits<std::int32_t>::max())
    return advance_in<std::int32_t>(tile, base, scratch);
  advance_in<Item>(tile, base - wide_origin, scratch);
}

}  // namespace twoends::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace twoends::solver {

void advance_tile(const Tile& tile, Buffer<std::byte>& scratch) {
  TWOENDS_DISPATCH(advance)(tile, scratch);
}

}  // namespace twoends::solver
#endif
