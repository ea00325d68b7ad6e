// The linear method as it is usually written: one stack, one item at a time.
#pragma once

#include <cstdint>
#include <memory>

namespace twoends::bench {

class FusionStack {
 public:
  /// The memory is left untouched until it is used.
  explicit FusionStack(std::size_t most_items)
      : stack_(std::make_unique_for_overwrite<std::int64_t[]>(most_items)) {}

  void push(std::int64_t item) {
    total_ += item;
    while (size_ >= 2 && stack_[size_ - 1] >= item && stack_[size_ - 1] >= stack_[size_ - 2]) {
      item += stack_[size_ - 2] - stack_[size_ - 1];
      size_ -= 2;
    }
    stack_[size_++] = item;
  }

  [[nodiscard]] std::int64_t first_score() const {
    std::int64_t margin = 0;
    std::int64_t sign = 1;
    for (std::size_t left = 0, right = size_; left < right; sign = -sign) {
      margin += sign * (stack_[left] >= stack_[right - 1] ? stack_[left++] : stack_[--right]);
    }
    return (total_ + margin) / 2;
  }

 private:
  std::unique_ptr<std::int64_t[]> stack_;
  std::size_t size_ = 0;
  std::int64_t total_ = 0;
};

}  // namespace twoends::bench
