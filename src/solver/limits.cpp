#include "solver/limits.hpp"

#include <algorithm>
#include <twoends/error.hpp>

namespace twoends::solver {

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

void check_count(std::size_t count, std::size_t limit, const char* what) {
  if (count <= limit) return;
  throw Error(ErrorCode::limit_exceeded, std::string(what) + " is limited to " +
                                             with_commas(limit) + " items, and this game has " +
                                             with_commas(count));
}

void check_game(std::size_t count, const Rules& rules, Method method) {
  if (rules.first > Strategy::greedy || rules.second > Strategy::greedy || rules.tie > End::right ||
      rules.shape > Shape::ring || method > Method::search) {
    throw Error(ErrorCode::invalid_argument, "a rule or the method has no such enumerator");
  }
  if (method == Method::search) check_count(count, max_items_in_search, "the search method");
  if (method == Method::table) check_count(count, max_items_in_table, "the table method");
  if (rules.first != rules.second) {
    check_count(count, max_items_against_greedy, "optimal against greedy, which is quadratic,");
  }
  check_count(count, max_items, "a game");
}

Sums check_sum(Items items, const Sums& earlier) {
  const Sums sums = sum_items(items);
  if (sums.magnitude > max_magnitude - earlier.magnitude) {
    throw Error(ErrorCode::limit_exceeded,
                "the items' absolute values sum to more than the limit of 10^18");
  }
  return {earlier.total + sums.total, earlier.magnitude + sums.magnitude};
}

}  // namespace twoends::solver
