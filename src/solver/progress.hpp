// Reporting progress, and cancelling.
#pragma once

#include <cstdint>
#include <twoends/error.hpp>
#include <twoends/solve.hpp>

namespace twoends::solver {

/// A share of the caller's progress bar. Each stage of a solve reports 0 to 1 on its own share.
class Progress {
 public:
  Progress() = default;
  explicit Progress(const Options& options)
      : callback_(options.progress ? &options.progress : nullptr) {}

  [[nodiscard]] Progress part(double from, double to) const {
    Progress share = *this;
    share.from_ = at(from);
    share.to_ = at(to);
    return share;
  }

  /// Share number `index` of `count` equal ones.
  [[nodiscard]] Progress step_of(std::size_t index, std::size_t count) const {
    const auto all = static_cast<double>(count);
    return part(static_cast<double>(index) / all, static_cast<double>(index + 1) / all);
  }

  /// Throws `cancelled` if the caller says so.
  void report(double fraction) const {
    if (callback_ != nullptr && !(*callback_)(at(fraction))) {
      throw Error(ErrorCode::cancelled, "cancelled");
    }
  }

  /// For a loop of cheap steps: reports about once a millisecond.
  void step(std::uint64_t done, std::uint64_t total) const {
    constexpr std::uint64_t steps_between_reports = 1 << 16;
    if (done % steps_between_reports == 0 && done != 0) {
      report(static_cast<double>(done) / static_cast<double>(total));
    }
  }

 private:
  [[nodiscard]] double at(double fraction) const {
    const double point = from_ + fraction * (to_ - from_);
    return point < to_ ? point : to_;  // Rounding must not carry one share into the next.
  }

  const decltype(Options::progress)* callback_ = nullptr;
  double from_ = 0;
  double to_ = 1;
};

}  // namespace twoends::solver
