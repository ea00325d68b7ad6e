#include "judge/generator.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <twoends/error.hpp>

#include "judge/forms.hpp"
#include "judge/mistakes.hpp"
#include "judge/shrink.hpp"

namespace twoends::judge {

/// The random patterns come first.
enum class Generator::Pattern : std::uint8_t {
  ties,
  small,
  any,
  extremes,
  lowest,
  highest,
  simplest,
  high_low,
  low_high,
  spike,
  valley,
};

namespace {

constexpr std::size_t random_patterns = 4;

void check_bounds(const Problem& problem, const Constraints& constraints) {
  const Range count = constraints.count;
  const Range items = constraints.items;
  solver::check_game(static_cast<std::size_t>(count.high), problem.rules, Method::automatic);
  if (constraints.distinct && count.high > items.size()) {
    throw Error(ErrorCode::invalid_argument,
                "the range has too few values for that many distinct items");
  }
  if (count.high > 0 && std::max(-items.low, items.high) > unbounded / count.high) {
    throw Error(ErrorCode::limit_exceeded,
                "that many items of that size could pass the limit of 10^18 on a game's sum");
  }
}

void add_case(std::vector<Case>& cases, Case next) {
  const auto same = std::find_if(cases.begin(), cases.end(),
                                 [&](const Case& other) { return other.row == next.row; });
  if (same == cases.end()) return cases.push_back(std::move(next));
  if (same->purpose.find(next.purpose) == std::string::npos) same->purpose += "; " + next.purpose;
}

}  // namespace

Generator::Generator(const Problem& problem, std::uint64_t seed)
    : problem_(problem),
      constraints_(problem.for_generating()),
      fewest_(static_cast<std::size_t>(constraints_.count.low)),
      most_(static_cast<std::size_t>(constraints_.count.high)),
      random_(seed) {
  check_bounds(problem, constraints_);
}

std::size_t Generator::allowed_length(std::size_t length) const {
  length = std::clamp(length, fewest_, most_);
  return constraints_.even_count ? length + length % 2 : length;
}

Row Generator::make(std::size_t length, Pattern pattern) {
  Row row(allowed_length(length));
  const auto n = static_cast<Item>(row.size());
  const Range range{constraints_.items.low,
                    constraints_.items.clamp(constraints_.max_sum / std::max<Item>(n, 1))};
  const Item simplest = constraints_.simplest();
  const auto near = [&](Item reach) {
    return random_.within({range.clamp(simplest - reach), range.clamp(simplest + reach)});
  };
  const auto item_at = [&](Item i) -> Item {
    switch (pattern) {
      case Pattern::ties: return near(2);
      case Pattern::small: return near(20);
      case Pattern::any: return random_.within(range);
      case Pattern::extremes: return std::array{range.low, simplest, range.high}[random_.below(3)];
      case Pattern::lowest: return range.low;
      case Pattern::highest: return range.high;
      case Pattern::simplest: return simplest;
      case Pattern::high_low: return i % 2 == 0 ? range.high : range.low;
      case Pattern::low_high: return i % 2 == 0 ? range.low : range.high;
      case Pattern::spike: return i == n / 2 ? constraints_.items.high : simplest;
      case Pattern::valley: break;
    }
    return range.clamp(range.low + range.size() / n * std::abs(2 * i - n));
  };
  for (Item i = 0; i < n; ++i) row[static_cast<std::size_t>(i)] = item_at(i);
  return constraints_.repair(std::move(row));
}

Row Generator::random_row(std::size_t length) {
  return make(length, static_cast<Pattern>(random_.below(random_patterns)));
}

Row Generator::short_row() {
  return random_row(fewest_ + random_.below(std::min<std::size_t>(most_ - fewest_, 10) + 1));
}

Row Generator::any_row() {
  if (random_.below(3) != 0) return short_row();
  // Each power of two is as likely as the next.
  const std::size_t spare = most_ - fewest_;
  const std::size_t reach = std::size_t{2} << random_.below(std::bit_width(spare) + 1);
  return random_row(fewest_ + random_.below(std::min(spare, reach) + 1));
}

Test Generator::any_test() {
  Test test{any_row()};
  // A second game shows up what a program forgets to reset.
  if (problem_.several_games && random_.below(2) == 0) test.push_back(short_row());
  return test;
}

Test Generator::long_test() {
  return {random_row(most_ - random_.below((most_ - fewest_) / 2 + 1))};
}

std::vector<Case> Generator::edge_cases() {
  return {
      {"the fewest items, all low", make(fewest_, Pattern::lowest)},
      {"the fewest items, all high", make(fewest_, Pattern::highest)},
      {"one large item in the middle", make(3, Pattern::spike)},
      {"the simplest items", make(4, Pattern::simplest)},
      {"items close in value", make(7, Pattern::ties)},
      {"extreme items", make(8, Pattern::extremes)},
      {"the most items, all low", make(most_, Pattern::lowest)},
      {"the most items, all high", make(most_, Pattern::highest)},
      {"the most items, high and low in turn", make(most_, Pattern::high_low)},
      {"nearly the most items, low and high in turn", make(most_ - 1, Pattern::low_high)},
      {"the most items, in a valley", make(most_, Pattern::valley)},
      {"nearly the most items, close in value", make(most_ - 1, Pattern::ties)},
      {"the most items, at random", make(most_, Pattern::any)},
  };
}

std::vector<Case> Generator::against_mistakes(std::span<const Case> edges) {
  // The rarest mistake, the wrong tie, shows on about one short row in thirty.
  constexpr std::size_t most_tries = 1000;
  constexpr std::size_t longest_shrunk = 100;
  std::vector<Row> rows(std::min(most_tries, 100 * most_tries / (fewest_ + 1) + 1));
  for (Row& row : rows) row = short_row();
  for (const Case& edge : edges) rows.push_back(edge.row);

  std::vector<Case> cases;
  for (const Mistake& mistake : known_mistakes()) {
    for (const Mistake::Form form : mistake.forms) {
      const auto defeats = [&](const Row& row) {
        const std::optional<std::string> output = mistaken_output(form, problem_, {row});
        return output && *output != right_output(problem_, {row});
      };
      const auto found = std::find_if(rows.begin(), rows.end(), defeats);
      if (found == rows.end()) continue;
      cases.push_back(
          {"against " + std::string(mistake.name),
           found->size() <= longest_shrunk ? shrink(*found, constraints_, defeats) : *found});
    }
  }
  return cases;
}

std::vector<Case> Generator::required_cases() {
  const std::vector<Case> edges = edge_cases();
  std::vector<Case> cases;
  for (const Case& edge : edges) add_case(cases, edge);
  for (Case& trap : against_mistakes(edges)) add_case(cases, std::move(trap));
  return cases;
}

}  // namespace twoends::judge
