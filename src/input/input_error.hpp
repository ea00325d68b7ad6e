// Where something is in the user's text, and what is wrong with it.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "input/layouts.hpp"

namespace twoends::input {

/// Both count from 1, and a column is a code point. The limit on the text keeps them in 32 bits.
struct Place {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  friend bool operator==(const Place&, const Place&) = default;
};

/// "line 2, column 5: " and then the message.
std::string located(Place place, std::string_view message);

/// The user's text in quotes for a message: cut short if long, with control characters and invalid
/// bytes spelled out so that it cannot command a terminal.
std::string in_quotes(std::string_view text);

/// The same spelling for longer text, which keeps its line breaks and tabs.
std::string printable(std::string_view text);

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
  [[nodiscard]] std::size_t columns() const {
    return columns_;
  }  ///< Of the text to be replaced, if any.

  /// The front end says how to choose one.
  [[nodiscard]] const std::vector<Alternative>& alternatives() const { return alternatives_; }

 private:
  Place place_;
  std::size_t columns_;
  std::vector<Alternative> alternatives_;
};

}  // namespace twoends::input
