#include "input/code_line.hpp"

#include <algorithm>
#include <array>

namespace twoends::input {

CodeLine::Last CodeLine::after_word(std::string_view word) {
  constexpr std::array makers{"list", "List", "array", "Array", "of", "Of", "Seq", "Vector"};
  const auto is_ending = [&](const char* ending) { return word.ends_with(ending); };
  if (word.empty() || word == "c" || std::any_of(makers.begin(), makers.end(), is_ending))
    return Last::other;
  return word.ends_with('!') ? Last::macro : Last::name;
}

CodeLine::Use CodeLine::use_of(const Token& bracket) const {
  if (bracket.spaced) return Use::list;
  if (bracket.text == "(") return last_ == Last::name ? Use::call : Use::list;
  if (last_ == Last::macro) return Use::macro;
  const bool after_parenthesis = last_ == Last::parenthesis || last_ == Last::tuple;
  return after_parenthesis && bracket.text == "[" ? Use::index : Use::list;
}

void CodeLine::pass(const Token& token, bool nested) {
  const std::string_view text = token.text;
  if (last_ == Last::sign && text == "=") return;  // +=

  const std::size_t sign = text.find_first_of(starred_ ? "+" : "+*");
  starred_ = starred_ || text.find('*') != std::string_view::npos;
  if (sign == 0 && text != "**" && (last_ == Last::list || last_ == Last::tuple))
    operation_ = operation_.value_or(token.place);

  const bool is_number = token.kind == Token::Kind::number;
  const bool after_operand = sign == 0 ? last_ != Last::other : is_number || token.has_letter();
  if (sign == text.size() - 1 && after_operand) {  // The first sign is last, so this is not C++.
    last_ = Last::sign;
  } else if (token.has_letter()) {
    last_ = after_word(text);
  } else if (text == ")") {
    last_ = Last::parenthesis;
  } else if (text == "]" && nested) {
    last_ = Last::list;
  } else {
    last_ = is_number ? Last::number : Last::other;
  }
}

void CodeLine::pass(const Token& bracket, const ListBody& body, bool is_game) {
  if (is_game && last_ == Last::sign) operation_ = operation_.value_or(bracket.place);
  if (body.last.kind != Token::Kind::close) {
    last_ = after_word(body.last_word);
  } else if (bracket.text == "(") {
    last_ = is_game ? Last::tuple : Last::parenthesis;
  } else {
    last_ = Last::list;
  }
}

}  // namespace twoends::input
