// The one exception that the library throws, std::bad_alloc aside.
#pragma once

#include <stdexcept>
#include <string>

namespace twoends {

enum class ErrorCode {
  invalid_argument,  ///< Text that is not a line, or an enum with no such enumerator.
  limit_exceeded,    ///< Too many items for the method, or too large a sum.
  illegal_move,      ///< A move that the rules, or a greedy player's strategy, do not allow.
  cancelled,         ///< Options::progress returned false.
};

class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace twoends
