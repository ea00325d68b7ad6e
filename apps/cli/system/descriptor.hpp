// Owning a file descriptor, and checking the calls that give one.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace twoends::cli {

/// The result of a system call. Throws std::system_error if it failed.
template <class Result>
Result checked(Result result, const char* failure) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), failure);
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  /// Negative if there is none.
  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

}  // namespace twoends::cli
