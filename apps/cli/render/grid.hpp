// Cells of text, aligned in columns.
#pragma once

#include <string>
#include <vector>

namespace twoends::cli {

using Grid = std::vector<std::vector<std::string>>;

/// Prints rows of equal length, aligned to the right. A grid too wide for the terminal is printed
/// in bands of columns. Each band repeats the first `labels` columns, and leaves out the rows that
/// have nothing in it.
void print_grid(const Grid& grid, std::size_t labels);

/// 0, 1, 2, ... as a row of a grid, after its label.
std::vector<std::string> indices_row(std::string label, std::size_t count);

template <class Numbers>
std::vector<std::string> numbers_row(std::string label, const Numbers& numbers) {
  std::vector<std::string> row{std::move(label)};
  for (const auto number : numbers) row.push_back(std::to_string(number));
  return row;
}

}  // namespace twoends::cli
