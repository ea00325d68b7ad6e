// Finding the lists in any text: code, JSON or a problem statement.
#pragma once

#include <optional>

#include "input/code_line.hpp"
#include "input/games.hpp"
#include "input/list_body.hpp"

namespace twoends::input {

/// A filter on the lexer. It reads each list itself and passes the other tokens on, so that they
/// can be tried as bare numbers in the same pass. Of a list, only the opening bracket is passed on.
class ListFinder {
 public:
  explicit ListFinder(Lexer& lexer) : lexer_(lexer) {}

  Token next();

  /// Reads to the end. Returns the lists, with notes on the text around them, if there were any.
  /// Parentheses have many other uses, so they count only where there is nothing else.
  std::optional<Games> finish(bool has_bare_numbers = false);

 private:
  Token pull();
  Token open(Token bracket);
  void keep(const Token& bracket, const ListBody& body, std::size_t begin);
  void drop(const Token& bracket, const ListBody& body, CodeLine::Use use, bool has_numbers);
  bool is_label();
  void pass_over(const Token& token);
  void note_what_was_ignored();
  void end_line();

  Lexer& lexer_;
  std::optional<Token> looked_at_;
  Games lists_;
  Games tuples_;
  std::optional<Place> first_tuple_;
  std::optional<InputError> fault_if_no_list_;
  std::size_t depth_ = 0;  ///< Of the square brackets that hold lists.
  std::optional<Place> ellipsis_;
  bool after_output_ = false;  ///< A statement's heading, under which a number is its answer.
  bool explanation_ = false;   ///< A statement's, which quotes rows that are no games.

  /// What stands on the current line outside lists.
  struct LineSoFar {
    std::optional<Place> number{};
    std::optional<Place> empty_list{};
    std::size_t games_before = 0;
    CodeLine code{};
    bool letters = false;
    bool output = false;
    bool only_numbers = true;
  };
  LineSoFar line_;

  bool has_text_ = false;
  bool has_call_ = false;
  std::optional<Place> call_on_numbers_;  ///< With no bare number before it on its line.
  std::optional<Place> ignored_digit_;
  std::optional<Place> ignored_empty_list_;
  std::optional<Place> line_of_numbers_;
};

}  // namespace twoends::input
