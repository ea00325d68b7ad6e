// Where something is in the user's text, and what is wrong with it.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "input/layouts.hpp"
#include "text/text.hpp"

namespace twoends::input {

/// Both count from 1, and a column is a code point. The limit on the text keeps them in 32 bits.
struct Place {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  friend bool operator==(const Place&, const Place&) = default;
};

/// "line 2, column 5: " and then the message.
inline std::string located(Place place, std::string_view message) {
  return formatted("line {}, column {}: {}", place.line, place.column, message);
}

/// A layout that would read the text, and what it would find there.
struct Alternative {
  Layout layout;
  std::string games;
};

class InputError : public std::runtime_error {
 public:
  InputError(Place place, std::string_view cause, std::size_t columns = 0)
      : std::runtime_error(located(place, cause)), place_(place), columns_(columns) {}

  void offer(Alternative alternative) { alternatives_.push_back(std::move(alternative)); }

  [[nodiscard]] Place place() const { return place_; }
  /// Of the text to be replaced, if any.
  [[nodiscard]] std::size_t columns() const { return columns_; }

  /// The front end says how to choose one.
  [[nodiscard]] const std::vector<Alternative>& alternatives() const { return alternatives_; }

 private:
  Place place_;
  std::size_t columns_;
  std::vector<Alternative> alternatives_;
};

}  // namespace twoends::input
