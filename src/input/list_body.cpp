#include "input/list_body.hpp"

#include <utility>

#include "input/gap.hpp"

namespace twoends::input {
namespace {

using Kind = Token::Kind;

/// Watches for commas that may be part of the numbers: [1,000, 2,500] or [1,5; 2,5].
struct CommaCheck {
  std::optional<Place> tight{};
  bool loose = false;
  bool cells = false;      ///< A tab or a semicolon separates.
  bool ruled_out = false;  ///< As thousands marks.

  void add(const Gap& gap, const Token& number) {
    if (gap.tight && !tight) tight = gap.place;
    cells = cells || gap.semicolon || (gap.tabs > 0 && gap.separators == 0);
    loose = loose || !gap.tight;
    ruled_out = ruled_out || (gap.tight && !number.number.three_digits);
  }
};

}  // namespace

ListBody read_list_body(Lexer& lexer, const Token& bracket, ItemBuffer& items) {
  ListBody body;
  const auto fail = [&](const InputError& error) { body.fault = body.fault.value_or(error); };
  const std::size_t begin = items.size();
  bool words_are_names = false;  // As in ["a", 1] and [i32; 4].
  bool line_has_item = false;
  Gap gap;
  CommaCheck commas;
  for (Token& token = body.last = lexer.next();; token = lexer.next()) {
    const bool is_first = body.words == 0 && items.size() == begin;
    if (token.kind == Kind::line_end && (body.is_list || is_first || gap.separators > 0)) {
      gap = {};
      line_has_item = false;
    } else if (gap.add(token)) {
      body.separated = true;
      words_are_names = words_are_names || token.text == ";";
    } else if (token.is_item()) {
      if (is_first ? gap.separators > 0 : line_has_item && gap.has_empty_cell())
        fail(gap.empty_cell());
      if (std::exchange(line_has_item, true)) commas.add(gap, token);
      body.is_list = body.is_list || is_first;
      add_item(items, token);
      if (!std::exchange(gap, {}).tight || commas.ruled_out) lexer.read_plain_run(items);
    } else if (token.kind == Kind::number || token.kind == Kind::word) {
      fail(token.not_an_item());
      body.is_list =
          body.is_list || (is_first && (token.kind == Kind::number ||
                                        (bracket.text == "[" && token.is_missing_value())));
      if (body.is_list) return body;
      words_are_names = words_are_names || after_quote(token.text) != token.text;
      ++body.words;
      gap = {};
    } else {
      break;
    }
  }

  const std::string_view closer = bracket.text == "[" ? "]" : bracket.text == "{" ? "}" : ")";
  const std::size_t count = items.size() - begin;
  if (body.last.text == closer) {
    body.is_list = body.is_list || count > body.words ||
                   (count == body.words && count > 0 && body.separated && !words_are_names);
  } else if (body.last.kind == Kind::end) {
    fail({bracket.place, "this list is never closed with " + in_quotes(closer)});
  } else {
    fail(body.last.not_an_item());
  }
  if (commas.tight && (commas.cells || (commas.loose && !commas.ruled_out))) {
    fail({*commas.tight,
          "this may be a decimal comma or a thousands mark: remove it, or separate all the items "
          "in the same way"});
  }
  return body;
}

}  // namespace twoends::input
