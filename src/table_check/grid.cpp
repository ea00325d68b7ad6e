// A table as a grid: typed by hand, printed as nested lists, or as `explain` writes it.

#include <algorithm>

#include "input/input_error.hpp"
#include "input/number.hpp"
#include "table_check/user_cells.hpp"

namespace twoends::table_check {
namespace {

using input::InputError;
using input::Number;
using input::read_number;

constexpr std::size_t none = std::string_view::npos;

using Word = std::string_view;
using GridRow = std::vector<std::optional<Item>>;

Word bare(Word word) { return trimmed(word, " \r*[]{}\""); }

/// A line's cells. Only a separator other than a space can show an empty one.
std::vector<Word> words_of(Word line) {
  line = trimmed(line, " \r|");
  const bool spaced = line.find_first_of("|,;\t") == none;
  std::vector<Word> words = parts_of(line, spaced ? " " : "|,;\t");
  for (Word& word : words) word = bare(word);
  if (spaced) std::erase(words, "");
  return words;
}

std::optional<Item> value_of(Word word) {
  const Number number = read_number(word);
  return number.fault == Number::Fault::none ? std::optional(number.value) : std::nullopt;
}

bool is_blank(Word word) {
  return is_one_of(word,
                   {"", "-", "–", ".", "?", "_", "x", "X", "None", "null", "nan", "inf", "-inf"});
}

void add_cell(std::vector<UserCell>& cells, Item row, Item column, std::optional<Item> value) {
  if (value) cells.push_back({"", "", {row, column}, *value});
}

/// What `explain` writes: bands of columns, each under a line "j 0 1 ..." and a line "i item ...".
std::vector<UserCell> labelled_cells(const std::vector<Word>& lines) {
  std::vector<UserCell> cells;
  std::optional<Item> first_column;
  for (const Word line : lines) {
    const std::vector<Word> words = words_of(line);
    if (const auto j = std::find(words.begin(), words.end(), "j");
        j - words.begin() < 2 && words.end() - j > 1)
      first_column = value_of(j[1]);
    const std::optional<Item> i = words.size() > 2 ? value_of(words[0]) : std::nullopt;
    if (!first_column || !i) continue;
    Item column = line.find_first_of("|,;\t") == none ? std::max(*i, *first_column) : *first_column;
    for (const Word word : std::span(words).subspan(2))
      add_cell(cells, *i, column++, value_of(word));
  }
  return cells;
}

/// The innermost lists, if the text nests them, and otherwise its lines without their labels.
std::vector<Word> row_texts(Word text) {
  std::vector<Word> rows;
  const std::size_t inner =
      text.find_first_not_of(" \r\n", std::min(text.find_first_of("[{"), text.size()) + 1);
  if (text.find("[[") != none || (inner != none && (text[inner] == '[' || text[inner] == '{'))) {
    for (const Word part : parts_of(text.substr(std::min(text.find("[["), inner)), "[{")) {
      if (const std::size_t end = part.find_first_of("]}"); end != none)
        rows.push_back(part.substr(0, end));
    }
    return rows;
  }
  for (const Word line : parts_of(text, "\n"))
    rows.push_back(line.substr(line.find_last_of(":=") + 1));
  return rows;
}

std::vector<GridRow> rows_of(Word text) {
  std::vector<GridRow> rows;
  for (const Word line : row_texts(text)) {
    const std::vector<Word> words = words_of(line);
    const auto stray = std::find_if(words.begin(), words.end(),
                                    [](Word word) { return !value_of(word) && !is_blank(word); });
    if (stray == words.end() && !words.empty()) {
      std::transform(words.begin(), words.end(), std::back_inserter(rows.emplace_back()), value_of);
    } else if (stray != words.end() &&
               (stray != words.begin() || read_number(*stray).fault != Number::Fault::word) &&
               std::any_of(words.begin(), words.end(),
                           [](Word word) { return value_of(word).has_value(); })) {
      const Word before = text.substr(0, static_cast<std::size_t>(stray->data() - text.data()));
      throw InputError(
          {static_cast<std::uint32_t>(std::count(before.begin(), before.end(), '\n') + 1),
           static_cast<std::uint32_t>(before.size() - before.rfind('\n'))},
          in_quotes(*stray) +
              " is not a cell: write a whole number, or ? for one that is not filled");
    }
  }
  return rows;
}

bool counts_up(const GridRow& row) {
  return !row.empty() && (row[0] == 0 || row[0] == 1) &&
         std::adjacent_find(row.begin(), row.end(),
                            [](auto a, auto b) { return !a || b != *a + 1; }) == row.end();
}

/// A row or a column too many, of indices or of the items, is a heading.
void drop_headings(std::vector<GridRow>& rows, Items items) {
  const auto is_heading = [&](GridRow row) {
    std::erase(row, std::nullopt);
    return row.size() == items.size() &&
           (counts_up(row) || std::equal(row.begin(), row.end(), items.begin()));
  };
  while (rows.size() > items.size() && is_heading(rows[0])) rows.erase(rows.begin());
  GridRow column;
  for (const GridRow& row : rows) column.push_back(row[0]);
  if (rows.empty() || rows[0].size() <= items.size() || !is_heading(column)) return;
  for (GridRow& row : rows) row.erase(row.begin());
}

}  // namespace

std::vector<UserCell> read_table(std::string_view text, Items items) {
  std::vector<UserCell> cells = find_printed_cells(text, true);
  if (cells.empty()) cells = labelled_cells(parts_of(text, "\n"));
  if (!cells.empty()) return cells;
  std::vector<GridRow> rows = rows_of(text);
  drop_headings(rows, items);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t k = 0; k < rows[i].size(); ++k)
      add_cell(cells, static_cast<Item>(i), static_cast<Item>(k), rows[i][k]);
  }
  if (cells.empty())
    throw InputError({},
                     "no cell is filled: give a grid of numbers, or lines such as dp[0][2] = 7");
  return cells;
}

}  // namespace twoends::table_check
