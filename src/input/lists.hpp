// Finding bracketed lists in any text: code, JSON or a problem statement.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "input/games.hpp"
#include "input/lexer.hpp"

namespace twoends::input {

/// A filter on the lexer. It reads each list itself and passes the other tokens on, so that they
/// can be tried as bare numbers in the same pass. Of a list, only the opening bracket is passed on.
class ListFinder {
 public:
  explicit ListFinder(Lexer& lexer) : lexer_(lexer) {}

  Token next();

  /// Reads to the end. Returns the lists, with notes on the text around them, if there were any.
  std::optional<Games> finish();

 private:
  Token pull();
  Token open(const Token& bracket);
  void read_list(const Token& bracket, Token token);
  void pass_over(const Token& token);
  void end_line();

  Lexer& lexer_;
  std::deque<Token> looked_at_;
  Games games_;

  /// What stands on the current line outside lists.
  struct LineSoFar {
    std::optional<Place> number{};
    std::optional<Place> empty_list{};
    std::size_t games_before = 0;
    bool letters = false;
    bool only_numbers = true;
  };
  LineSoFar line_;

  std::optional<Place> ignored_digit_;
  std::optional<Place> ignored_empty_list_;
  std::optional<Place> line_of_numbers_;
};

}  // namespace twoends::input
