// Advancing a whole layer of the greedy recurrence: bands, tiles and threads.
//
// A band is cut into tiles. A tile needs as many extra cells at its foot as it is high, so
// neighbours overlap there. That repeats a little work, and lets tiles run in any order:
//
//     length L + height    | tile 0 | tile 1 | tile 2 |
//                          |        |\       |\        \      The slanted part of a tile
//     length L             |________|_\______|_\________\     is also its neighbour's.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "base/thread_pool.hpp"
#include "solver/greedy/greedy_kernel.hpp"
#include "solver/solver.hpp"

namespace twoends::solver {

/// The cells of one length, for neighbouring starts.
struct Layer {
  std::size_t start = 0;
  std::size_t length = 0;
  std::vector<Item> cells{};
};

/// The widest tile. A wider one has less overlap, but a pass reads three arrays of this size, and
/// they must stay in a core's second-level cache.
constexpr std::size_t tile_bytes = std::size_t{128} << 10;

/// A thread must have this many cells in a band, about 0.2 ms of work, to be worth its place.
constexpr std::size_t least_cells_for_a_thread = 4'000'000;

class LayerSweep {
 public:
  /// Progress is reported as a share of `expected_cells`.
  LayerSweep(const Job& job, double expected_cells) : job_(job), expected_cells_(expected_cells) {
    // With items up to this size, nearly every tile fits 32-bit lanes.
    constexpr Item small = 1 << 20;
    if (std::any_of(job.items.begin(), job.items.end(),
                    [](Item item) { return std::abs(item) > small; }))
      cell_bytes_ = 8;
    if (job.rules.shape != Shape::ring) return;
    for (int lap = 0; lap < 2; ++lap)
      two_laps_.insert(two_laps_.end(), job.items.begin(), job.items.end());
    job_.items = two_laps_;
  }

  /// Lengthens the layer's cells by an even `height`. On a row, that leaves `height` fewer of them.
  void advance(Layer& layer, std::size_t height) {
    while (height > 0) {
      const unsigned workers = workers_for(layer.cells.size(), height);
      const std::size_t most = workers * (tile_bytes / cell_bytes_);
      const std::size_t tiles = (layer.cells.size() + most - 1) / most * workers;
      const std::size_t band = std::min(height, band_height(layer.cells.size() / tiles));
      advance_band(layer, band, tiles, workers);
      height -= band;
    }
  }

 private:
  /// The overlap wastes about height / width of a tile's time, and laying out its stripes about
  /// 4 * lanes / height. Their sum is least near here.
  [[nodiscard]] std::size_t band_height(std::size_t tile_width) const {
    const double best =
        std::sqrt(static_cast<double>(tile_width) * 256 / static_cast<double>(cell_bytes_));
    return (static_cast<std::size_t>(best) / full_speed_height + 1) * full_speed_height;
  }

  unsigned workers_for(std::size_t width, std::size_t height) {
    // A tile this narrow would be mostly overlap.
    constexpr std::size_t least_tile_width = 4096;
    const std::size_t levels = std::min(height, band_height(width)) / 2;
    const std::size_t useful =
        std::min(width / least_tile_width, width / (least_cells_for_a_thread / levels + 1));
    if (useful < 2) return 1;
    job_.threads = thread_count(job_.threads);
    return static_cast<unsigned>(std::min<std::size_t>(useful, job_.threads));
  }

  void advance_band(Layer& layer, std::size_t height, std::size_t tiles, unsigned workers) {
    std::vector<Item>& from = layer.cells;
    if (job_.rules.shape == Shape::ring) {  // The cells past the last start are the first again.
      from.resize(from.size() + height);
      std::copy_n(from.data(), height, from.data() + from.size() - height);
    }
    const std::size_t width = from.size() - height;
    spare_.resize(width);
    if (scratch_.size() < workers) scratch_.resize(workers);

    const std::size_t tile_width = (width + tiles - 1) / tiles;
    const auto advance_one = [&](unsigned worker, std::size_t tile) {
      const std::size_t begin = tile * tile_width;
      const std::size_t count = std::min(tile_width, width - begin);
      advance_tile({.items = job_.items.subspan(layer.start + begin),
                    .length = layer.length,
                    .from = Items(from).subspan(begin, count + height),
                    .to = std::span<Item>(spare_).subspan(begin, count),
                    .tie = job_.rules.tie},
                   scratch_[worker]);
    };
    if (tiles == 1) {
      advance_one(0, 0);
    } else {
      pool_.grow_to(workers);
      pool_.run((width + tile_width - 1) / tile_width, advance_one);
    }
    from.swap(spare_);
    layer.length += height;
    const std::size_t cells = (width + height / 2) * (height / 2);
    report(static_cast<double>(cells));
  }

  void report(double cells) {
    constexpr double cells_between_reports = 1e6;
    cells_done_ += cells;
    if (cells_done_ < cells_reported_ + cells_between_reports) return;
    cells_reported_ = cells_done_;
    job_.progress.report(cells_done_ / expected_cells_);
  }

  Job job_;
  std::vector<Item> two_laps_;  ///< Of a ring.
  std::size_t cell_bytes_ = 4;  ///< In the lanes that the tiles will probably have.
  std::vector<Item> spare_;
  std::vector<Buffer<std::byte>> scratch_;  ///< One for each worker.
  ThreadPool pool_;
  double expected_cells_;
  double cells_done_ = 0;
  double cells_reported_ = 0;
};

}  // namespace twoends::solver
