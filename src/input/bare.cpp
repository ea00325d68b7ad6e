#include "input/bare.hpp"

#include <fmt/format.h>

#include "input/cells.hpp"
#include "input/separator_check.hpp"

namespace twoends::input {
namespace {

using Kind = Token::Kind;

class BareReader {
 public:
  BareReader(ListFinder& finder, Lexer& lexer) : finder_(finder), lexer_(lexer) {}

  BareLines read() {
    do {
      advance();
      skip_separators();
      if (!token_.ends_line()) read_line();
    } while (token_.kind != Kind::end);
    if (titles_ > 0) {
      if (titles_ > 1) first_title_ += fmt::format(", and {} more", titles_ - 1);
      notes().insert(notes().begin(), first_title_);
    }
    return std::move(lines_);
  }

 private:
  void advance() { token_ = finder_.next(); }
  ItemBuffer& numbers() { return lines_.games.numbers; }
  std::vector<std::string>& notes() { return lines_.games.notes; }

  void skip_separators() {
    while (token_.kind == Kind::separator) advance();
  }

  void read_line() {
    const Place start = token_.place;
    const bool labelled = token_.starts_with_letter();
    if (labelled && !read_label()) return;
    if (numbers().size() == 0) labelled_ = labelled;
    if (labelled != labelled_ && token_.kind == Kind::number) {
      throw UnbracketedInputError(
          start, "a label may open every line of numbers or none, and only some have one");
    }
    read_numbers();
  }

  /// Reads up to the first number after a label. If none follows, the line must be a title.
  bool read_label() {
    const Place start = token_.place;
    if (token_.is_missing_value()) throw UnbracketedInputError(token_.not_an_item());
    const std::string word(token_.text);
    while (!token_.ends_line() && token_.kind != Kind::colon) advance();
    if (token_.kind == Kind::colon) {
      advance();
      skip_separators();
      if (token_.kind == Kind::number && token_.number.fault != Number::Fault::malformed)
        return true;
    }
    if (numbers().size() != 0) {
      throw UnbracketedInputError(
          start,
          in_quotes(word) + " is not a number, and a title must come before the first number");
    }
    if (titles_++ == 0)
      first_title_ = located(start, "skipped a title that starts " + in_quotes(word));
    while (!token_.ends_line()) advance();
    return false;
  }

  void read_numbers() {
    const Place start = token_.place;
    const std::size_t begin = numbers().size();
    std::size_t whole_lines = 0;
    Cells cells;
    SeparatorCheck separators;
    for (; !token_.ends_line(); advance()) {
      if (token_.kind == Kind::separator) {
        cells.separate(token_);
        separators.separate(token_);
        continue;
      }
      if (!token_.is_item()) throw UnbracketedInputError(token_.not_an_item());
      if (const auto error = cells.fill()) throw UnbracketedInputError(*error);
      if (const auto error = separators.check(token_)) throw UnbracketedInputError(*error);
      note_three_decimals();
      add_item(numbers(), token_);
      if (!separators.after_digit()) continue;
      if (separators.settled()) {
        lexer_.read_plain_run(numbers());
      } else if (numbers().size() == begin + 1 && !labelled_ && continues_run(start, 1)) {
        // A column: each number in the run ends a line, and the last of them is on the current one.
        whole_lines = lexer_.read_plain_run(numbers());
      }
    }
    if (!lines_.comma_between_digits) lines_.comma_between_digits = separators.between_digits();
    if (whole_lines > 0) lines_.runs.end()[-1].lines += static_cast<std::uint32_t>(whole_lines);
    add_line({start.line + static_cast<std::uint32_t>(whole_lines), start.column},
             static_cast<std::uint32_t>(numbers().size() - begin - whole_lines));
  }

  void note_three_decimals() {
    if (!token_.number.three_decimals || std::exchange(noted_three_decimals_, true)) return;
    notes().push_back(located(
        token_.place, fmt::format("{} is read as {}: remove the point if it is a thousands mark",
                                  in_quotes(token_.text), token_.number.value)));
  }

  [[nodiscard]] bool continues_run(Place place, std::uint32_t width) const {
    if (lines_.runs.size() == 0) return false;
    const LineRun& run = lines_.runs.end()[-1];
    return run.width == width && place == Place{run.place.line + run.lines, run.place.column};
  }

  void add_line(Place place, std::uint32_t width) {
    if (!continues_run(place, width)) lines_.runs.push_back({place, width});
    ++lines_.runs.end()[-1].lines;
  }

  ListFinder& finder_;
  Lexer& lexer_;
  Token token_;
  BareLines lines_;
  bool labelled_ = false;
  bool noted_three_decimals_ = false;
  std::size_t titles_ = 0;
  std::string first_title_;  ///< The note on it.
};

}  // namespace

BareLines read_bare_lines(ListFinder& finder, Lexer& lexer) {
  return BareReader(finder, lexer).read();
}

}  // namespace twoends::input
