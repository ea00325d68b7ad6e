// The flags that say which game is meant: its rules, and where its items come from.
#pragma once

#include <optional>
#include <string>

#include "cli/flags/arguments.hpp"
#include "input/reader.hpp"

namespace twoends::cli {

/// A flag's value, or for @FILE, the text of that file.
std::string text_of(const std::string& value);

/// Reads the items of one game from a flag's value. They are always a list, so 1,000 is two items.
std::vector<Item> read_items(std::string_view flag, const std::string& value);

/// The error, and the flags that would settle it.
std::string with_advice(const input::InputError& error);

/// Declares its flags when made. Use it after Arguments::parse().
class RuleFlags {
 public:
  explicit RuleFlags(Arguments& arguments);

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] unsigned threads() const { return threads_; }

 private:
  Rules rules_;
  bool ring_ = false;
  unsigned threads_ = 0;
};

/// The flags that give these rules, each followed by a space.
std::string flags_for(const Rules& rules);

/// Declares its flags when made. Use it after Arguments::parse().
class ItemFlags {
 public:
  explicit ItemFlags(Arguments& arguments);

  /// Whether there are items on the command line, or a file. Otherwise standard input is read.
  [[nodiscard]] bool given() const { return file_ || !joined_words().empty(); }
  [[nodiscard]] bool from_standard_input() const { return !given() || file_ == "-"; }

  /// Both print the reader's notes.
  [[nodiscard]] input::Games read_games() const;
  [[nodiscard]] input::Games read_one_game() const;

 private:
  [[nodiscard]] std::string joined_words() const;

  const Arguments& arguments_;
  std::optional<std::string> file_;
  std::optional<input::Layout> layout_;
};

}  // namespace twoends::cli
