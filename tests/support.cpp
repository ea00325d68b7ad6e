#include "support.hpp"

#include <algorithm>
#include <deque>

#include "base/vectors.hpp"

namespace twoends {

void PrintTo(const Scores& scores, std::ostream* out) {
  *out << scores.first << " to " << scores.second;
}

namespace test {

const std::vector<Rules>& all_rules() {
  static const std::vector<Rules> all = [] {
    std::vector<Rules> rules;
    for (const Shape shape : {Shape::row, Shape::ring}) {
      for (const Strategy first : {Strategy::optimal, Strategy::greedy}) {
        for (const Strategy second : {Strategy::optimal, Strategy::greedy}) {
          for (const End tie : {End::right, End::left})
            rules.push_back({first, second, tie, shape});
        }
      }
    }
    return rules;
  }();
  return all;
}

std::string describe(const Row& items, const Rules& rules) {
  return std::to_string(items.size()) + " items " + testing::PrintToString(items) +
         (rules.first == Strategy::greedy ? " --first greedy" : "") +
         (rules.second == Strategy::greedy ? " --second greedy" : "") +
         (rules.tie == End::left ? " --tie left" : "") +
         (rules.shape == Shape::ring ? " --ring" : "");
}

void for_each_row(std::size_t longest, const Row& values,
                  const std::function<void(const Row&)>& visit) {
  Row row;
  const std::function<void()> extend = [&] {
    visit(row);
    if (row.size() == longest || testing::Test::HasFailure()) return;
    for (const std::int64_t value : values) {
      row.push_back(value);
      extend();
      row.pop_back();
    }
  };
  extend();
}

void for_each_line(const Row& items, const Rules& rules,
                   const std::function<void(const Line&)>& visit) {
  const Referee referee(items, rules);
  const std::function<void(const Line&)> extend = [&](const Line& line) {
    if (!referee.replay(line).legal) return;
    visit(line);
    if (rules.shape == Shape::ring && !line.opening) {
      for (std::size_t index = 0; index < items.size(); ++index) extend({.opening = index});
      return;
    }
    for (const End end : {End::left, End::right}) {
      Line longer = line;
      longer.ends.push_back(end);
      extend(longer);
    }
  };
  extend({});
}

void on_every_target(const std::function<void()>& body) {
  const Vectors widest = widest_vectors();
  for (std::size_t index = 0; index <= static_cast<std::size_t>(widest); ++index) {
    widest_vectors() = static_cast<Vectors>(index);
    SCOPED_TRACE(name_of(widest_vectors()));
    body();
  }
}

Row random_row(Random& random, std::size_t length, std::int64_t low, std::int64_t high) {
  Row row(length);
  for (std::int64_t& item : row) item = std::uniform_int_distribution(low, high)(random);
  return row;
}

std::vector<Row> shaped_rows(Random& random, std::size_t length) {
  const auto n = static_cast<std::int64_t>(length);
  const auto noise = [&](std::uint64_t below) {
    return static_cast<std::int64_t>(random() % below);
  };
  const std::vector<std::function<std::int64_t(std::int64_t)>> shapes{
      [&](auto) { return noise(3) - 1; },
      [&](auto) { return noise(2'000'000'001) - 1'000'000'000; },
      [&](auto) { return noise(50) == 0 ? 1 : 0; },
      [&](auto) { return 7; },
      [&](auto i) { return i; },
      [&](auto i) { return -i / 3; },
      [&](auto i) { return std::abs(i - n / 2); },
      [&](auto i) { return -std::abs(i - n / 3); },
      [&](auto i) { return std::abs(i - n / 2) + noise(4); },
      [&](auto i) { return i % 37; },
      [&](auto i) { return i < n / 2 ? i : noise(100); },
  };
  std::vector<Row> rows;
  for (const auto& shape : shapes) {
    Row& row = rows.emplace_back();
    for (std::int64_t i = 0; i < n; ++i) row.push_back(shape(i));
  }
  return rows;
}

Row row_of_magnitude(Random& random, std::size_t length, std::int64_t magnitude, int signs) {
  Row row = random_row(random, length, 0, magnitude / static_cast<std::int64_t>(length));
  for (const std::int64_t item : row) magnitude -= item;
  row[random() % length] += magnitude;
  for (std::int64_t& item : row) {
    if (signs < 0 || (signs == 0 && random() % 2 == 0)) item = -item;
  }
  return row;
}

Line random_line(Random& random, const Row& items, const Rules& rules, std::size_t length) {
  Line line;
  std::deque<std::int64_t> left(items.begin(), items.end());
  if (rules.shape == Shape::ring && length > 0) {
    const Rules greedy{Strategy::greedy, Strategy::greedy, rules.tie, Shape::ring};
    const std::size_t opening = rules.first == Strategy::greedy
                                    ? best_line(items, greedy).line.opening.value_or(0)
                                    : random() % items.size();
    line.opening = opening;
    std::rotate(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(opening), left.end());
    left.pop_front();
  }
  while (line.size() < length) {
    bool takes_left = random() % 2 == 0;
    if ((line.size() % 2 == 0 ? rules.first : rules.second) == Strategy::greedy) {
      takes_left =
          left.front() == left.back() ? rules.tie == End::left : left.front() > left.back();
    }
    line.ends.push_back(takes_left ? End::left : End::right);
    takes_left ? left.pop_front() : left.pop_back();
  }
  return line;
}

}  // namespace test
}  // namespace twoends
