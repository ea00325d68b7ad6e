#include "input/lists.hpp"

#include <algorithm>

#include "input/cells.hpp"

namespace twoends::input {

using Kind = Token::Kind;

Token ListFinder::pull() {
  if (looked_at_.empty()) return lexer_.next();
  const Token token = looked_at_.front();
  looked_at_.pop_front();
  return token;
}

Token ListFinder::next() {
  const Token token = pull();
  if (token.kind == Kind::open) return open(token);
  pass_over(token);
  return token;
}

Token ListFinder::open(const Token& bracket) {
  Token kept = bracket;
  kept.text = bracket.text == "[" ? "[" : "{";  // The lexer's own text is about to go stale.
  line_.only_numbers = false;

  std::optional<Token> line_end;
  Token first = pull();
  for (; first.kind == Kind::line_end; first = pull()) {
    line_end = Token{.kind = Kind::line_end, .place = first.place};
  }
  if (first.kind == Kind::number || (kept.text == "[" && first.is_missing_value())) {
    if (line_end) pass_over(*line_end);
    read_list(kept, first);
  } else if (kept.text == "[" && first.text == "]") {
    if (!line_.empty_list) line_.empty_list = kept.place;
    games_.add(games_.numbers.size(), 0, kept.place);
  } else {
    if (line_end) looked_at_.push_back(*line_end);
    looked_at_.push_back(first);
  }
  return kept;
}

void ListFinder::read_list(const Token& bracket, Token token) {
  const std::string_view closer = bracket.text == "[" ? "]" : "}";
  const std::size_t begin = games_.numbers.size();
  Cells cells;
  for (; token.text != closer; token = lexer_.next()) {
    if (token.kind == Kind::end) {
      throw InputError(bracket.place, "this list is never closed with " + in_quotes(closer));
    }
    if (token.kind == Kind::line_end) {
      cells = {};
      end_line();
    } else if (token.kind == Kind::separator) {
      cells.separate(token);
    } else if (token.is_item()) {
      if (const auto error = cells.fill()) throw InputError(*error);
      add_item(games_.numbers, token);
      lexer_.read_plain_run(games_.numbers);
    } else {
      throw token.not_an_item();
    }
  }
  line_.only_numbers = false;
  games_.add(begin, games_.numbers.size() - begin, bracket.place);
}

void ListFinder::pass_over(const Token& token) {
  if (token.ends_line()) return end_line();
  if (token.kind == Kind::separator) return;
  if (token.kind == Kind::number && !line_.number) line_.number = token.place;
  const bool numeric = token.kind == Kind::number && token.number.fault != Number::Fault::malformed;
  line_.only_numbers = line_.only_numbers && numeric;
  line_.letters = line_.letters || token.has_letter();
  if (!ignored_digit_ && token.text.find_first_of("0123456789") != std::string_view::npos) {
    ignored_digit_ = token.place;
  }
}

void ListFinder::end_line() {
  if (line_.only_numbers && !line_of_numbers_) line_of_numbers_ = line_.number;
  if (line_.empty_list &&
      line_.letters) {  // Then [] was more likely a type or a field than a game.
    auto& spans = games_.spans;
    const auto* const kept = std::remove_if(spans.begin() + line_.games_before, spans.end(),
                                            [](Games::Span span) { return span.size == 0; });
    spans.resize(static_cast<std::size_t>(kept - spans.begin()));
    if (!ignored_empty_list_) ignored_empty_list_ = line_.empty_list;
  }
  line_ = {.games_before = games_.size()};
}

std::optional<Games> ListFinder::finish() {
  while (next().kind != Kind::end) {
  }
  if (games_.size() == 0) {
    if (ignored_empty_list_ && !ignored_digit_) {
      throw InputError(*ignored_empty_list_,
                       "no game: [] is the empty game only on a line without letters");
    }
    return std::nullopt;
  }
  if (line_of_numbers_) {
    throw InputError(*line_of_numbers_,
                     "bare numbers stand beside lists: put every game in brackets, or none");
  }
  if (ignored_digit_) {
    games_.notes.push_back(
        located(*ignored_digit_, "text outside the brackets is ignored, numbers too"));
  }
  if (ignored_empty_list_) {
    games_.notes.push_back(located(*ignored_empty_list_, "[] on a line with letters is ignored"));
  }
  return std::move(games_);
}

}  // namespace twoends::input
