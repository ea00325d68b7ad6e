#include "input/lexer.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "input/characters.hpp"
#include "input/plain_run_kernel.hpp"
#include "solver/limits.hpp"

namespace twoends::input {
namespace {

using Kind = Token::Kind;

/// A longer word comes out in pieces. One character more must still fit in the lookahead.
constexpr std::size_t longest_word = Stream::lookahead - 8;

InputError not_text(Place place) {
  return {place, "this is not UTF-8 text: save it as UTF-8, or as UTF-16 with a byte-order mark"};
}

/// A spreadsheet's failed cell looks like a comment, and skipping it would drop an item.
void refuse_error_cell(std::string_view text, Place place) {
  for (const char* const cell :
       {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (text.starts_with(cell))
      throw InputError(place, in_quotes(cell) + " is a spreadsheet's error, not a number");
  }
}

Kind kind_of(Class type) {
  switch (type) {
    case Class::separator: return Kind::separator;
    case Class::colon: return Kind::colon;
    case Class::open: return Kind::open;
    case Class::close: return Kind::close;
    default: return Kind::line_end;
  }
}

}  // namespace

bool Token::starts_with_letter() const {
  const std::string_view inside = after_quote(text);
  return !inside.empty() && first_character(inside).type == Class::letter;
}

bool Token::has_letter() const {
  if (kind != Kind::word) return false;
  for (std::string_view rest = text; !rest.empty();) {
    const Character character = first_character(rest);
    if (character.type == Class::letter) return true;
    rest.remove_prefix(character.bytes);
  }
  return false;
}

bool Token::is_missing_value() const {
  std::string lower;
  for (const char letter : text) {
    if (letter != '"') lower += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  constexpr std::array words{"nan", "inf", "infinity", "na", "n/a", "null", "none"};
  return std::find(words.begin(), words.end(), lower) != words.end();
}

InputError Token::not_an_item() const {
  if (kind == Kind::open)
    return {place, in_quotes(text) + " opens no list, since no number follows it"};
  return {place, describe_fault(text, number)};
}

Token Lexer::next() {
  Token token;
  for (std::string_view ahead = stream_.ahead(); !ahead.empty(); ahead = stream_.ahead()) {
    token.place = stream_.place();
    const Character first = first_character(ahead);
    if (first.type == Class::invalid) throw not_text(token.place);
    if (first.type == Class::comment) {
      refuse_error_cell(ahead, token.place);
      skip_comment();
      continue;
    }
    if (first.in_word()) {
      read_word(token);
      if (token.text != "\"\"") return token;
      token = {.spaced = true};  // How a spreadsheet may write an empty cell.
      continue;
    }

    const std::string_view text = ahead.substr(0, first.bytes);
    const bool index = after_name_ && text == "[";
    after_name_ = text == "]";
    pass(text);
    if (first.type == Class::line_end) {
      stream_.advance_lines(first.bytes, 1, 0);
      ++gap_.lines;
    } else {
      stream_.advance(first.bytes, 1);
    }
    if (first.type != Class::space) {
      token.kind = index ? Kind::index : kind_of(first.type);
      token.text = text;
      return token;
    }
    token.spaced = true;
  }
  token.place = stream_.place();
  return token;
}

void Lexer::skip_comment() {
  gap_.plain = false;
  for (std::string_view ahead = stream_.ahead(); !ahead.empty(); ahead = stream_.ahead()) {
    const Character character = first_character(ahead);
    if (character.type == Class::line_end) return;
    if (character.type == Class::invalid) throw not_text(stream_.place());
    stream_.advance(character.bytes, 1);
  }
}

void Lexer::read_word(Token& token) {
  const std::string_view ahead = stream_.ahead();
  std::size_t bytes = 0;
  std::size_t columns = 0;
  while (bytes < std::min(ahead.size(), longest_word)) {
    const Character character = first_character(ahead.substr(bytes));
    if (character.type == Class::invalid) {
      throw not_text({token.place.line, token.place.column + static_cast<std::uint32_t>(columns)});
    }
    if (!character.in_word()) break;
    after_name_ = character.type != Class::symbol || ahead[bytes] == '_';
    bytes += character.bytes;
    ++columns;
  }
  stream_.advance(bytes, columns);
  token.text = ahead.substr(0, bytes);
  token.number = read_number(token.text);
  token.kind = token.number.fault == Number::Fault::word ? Kind::word : Kind::number;
  if (token.kind == Kind::number && bytes >= longest_word)
    token.number.fault = Number::Fault::malformed;
  last_gap_ = std::exchange(gap_, {.plain = token.kind == Kind::number});
}

void Lexer::pass(std::string_view text) {
  for (const char byte : text) {
    const bool separates =
        byte == ' ' || byte == ',' || byte == '\n' || byte == '\r' || byte == '\t' || byte == ';';
    gap_.plain = gap_.plain && separates && gap_.size < gap_.bytes.size();
    if (gap_.plain) gap_.bytes[gap_.size++] = byte;
  }
}

std::size_t Lexer::read_plain_run(ItemBuffer& items) {
  const std::string_view gap(last_gap_.bytes.data(), last_gap_.size);
  if (!fast_path_ || !last_gap_.plain || gap.empty()) return 0;
  const std::size_t before = items.size();
  // It looks a little way ahead at first, since the run may be one short line of many.
  for (std::size_t reach = plain_run_bytes / 8;; reach = std::min(2 * reach, plain_run_bytes)) {
    const std::string_view ahead = stream_.ahead();
    if (!ahead.starts_with(gap)) break;
    // A number and its gap take two bytes or more. The slow path is left to meet the item limit.
    const std::string_view part =
        ahead.substr(0, std::min(reach, 2 * (solver::max_items - items.size())));
    const PlainRun run = parse_plain_run(part, gap, items.room_for(part.size() / 2));
    if (run.count == 0) break;
    items.resize(items.size() + run.count);
    after_name_ = true;
    if (last_gap_.lines == 0) {
      stream_.advance(run.bytes, run.bytes);
    } else {
      const std::size_t line_start = part.find_last_of("\r\n", run.bytes - 1) + 1;
      stream_.advance_lines(run.bytes, run.count * last_gap_.lines, run.bytes - line_start);
    }
    if (run.stopped) break;
  }
  return items.size() - before;
}

void check_item_count(std::size_t count, Place place) {
  if (count <= solver::max_items) return;
  throw InputError(
      place, "the input is past the limit of " + solver::with_commas(solver::max_items) + " items");
}

void add_item(ItemBuffer& items, const Token& token) {
  check_item_count(items.size() + 1, token.place);
  items.push_back(token.number.value);
}

}  // namespace twoends::input
