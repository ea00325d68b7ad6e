// Feeds any bytes to the readers of items, tables and lines. They may refuse them only with their
// own errors, the fast path must agree with the plain one, and what is read must be fit to solve.
#include <cstdlib>
#include <twoends/twoends.hpp>

#include "input/reading.hpp"
#include "table_check/table_check.hpp"

namespace twoends::test {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_as_items(std::string_view input) {
  const std::size_t choice = input.size() % 7;
  const auto layout = choice < 4 ? std::optional(static_cast<input::Layout>(choice)) : std::nullopt;
  const Reading reading = read(input, layout);
  require(reading == read_plainly(input, layout));
  require(reading.games.empty() != reading.error.empty());
  for (const std::vector<Item>& items : reading.games)
    require(solve(items) == best_line(items).scores);
}

void try_as_table(std::string_view input) {
  try {
    const Row items{1, 5, 2};
    require(check_table(table_check::read_table(input, items), {items, {}}, {}).checked > 0);
  } catch (const input::InputError&) {
  } catch (const Error& error) {
    require(error.code() == ErrorCode::invalid_argument);
  }
}

void try_as_line(std::string_view input) {
  try {
    const Line line = parse_line(input);
    require(parse_line(to_string(line)) == line);
    const Rules rules{.shape = line.opening ? Shape::ring : Shape::row};
    require(review({3, 1, 4, 1, 5, 9, 2, 6}, rules, line).moves.size() == line.size());
  } catch (const Error& error) {
    require(error.code() == ErrorCode::invalid_argument || error.code() == ErrorCode::illegal_move);
  }
}

}  // namespace
}  // namespace twoends::test

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  twoends::test::try_as_items({data, size});
  twoends::test::try_as_table({data, size});
  twoends::test::try_as_line({data, size});
  return 0;
}
