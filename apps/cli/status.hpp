// How the program ends.
#pragma once

#include <stdexcept>

#include "text/text.hpp"

namespace twoends::cli {

enum class Status {
  done = 0,
  check_failed = 1,
  bad_input = 2,
  system_failed = 3,
};

/// A mistake in what the user asked for. Its message says what to do instead.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace twoends::cli
