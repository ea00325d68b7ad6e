// What the tests share: rules, games and an oracle that uses nothing of the library's.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <twoends/twoends.hpp>
#include <vector>

namespace twoends {

void PrintTo(const Scores& scores, std::ostream* out);

namespace test {

using Row = std::vector<std::int64_t>;
using Random = std::mt19937_64;

/// Every pair of strategies, tie side and shape.
const std::vector<Rules>& all_rules();

std::string describe(const Row& items, const Rules& rules);

/// Visits every row of up to `longest` items drawn from `values`.
void for_each_row(std::size_t longest, const Row& values,
                  const std::function<void(const Row&)>& visit);

/// Visits every legal line of a game, whole or stopping early.
void for_each_line(const Row& items, const Rules& rules,
                   const std::function<void(const Line&)>& visit);

/// Runs `body` once with dispatch held to each vector target that this machine has.
void on_every_target(const std::function<void()>& body);

Row random_row(Random& random, std::size_t length, std::int64_t low, std::int64_t high);

/// Rows of many shapes: random with and without ties, sorted, equal, valley, sawtooth and so on.
std::vector<Row> shaped_rows(Random& random, std::size_t length);

/// A random row whose absolute values sum to exactly `magnitude`. `signs` is 1, -1, or 0 for both.
Row row_of_magnitude(Random& random, std::size_t length, std::int64_t magnitude, int signs);

/// A legal line of `length` moves in which the optimal players move at random.
Line random_line(Random& random, const Row& items, const Rules& rules, std::size_t length);

/// Replays lines on its own table of best scores.
class Referee {
 public:
  Referee(Row items, const Rules& rules);

  [[nodiscard]] Scores best() const;

  struct Replay {
    bool legal = true;
    Scores scores;
    std::vector<std::int64_t> losses;
  };

  [[nodiscard]] Replay replay(const Line& line) const;

  /// The line is whole and legal, gives the best scores, and has no move that loses a point.
  [[nodiscard]] testing::AssertionResult accepts(const Solution& solution) const;

 private:
  [[nodiscard]] std::int64_t sum(std::size_t start, std::size_t length) const;
  [[nodiscard]] std::int64_t by_opening(std::size_t index) const;
  [[nodiscard]] std::int64_t by_end(std::size_t start, std::size_t length, End end) const;
  [[nodiscard]] std::size_t best_opening() const;
  [[nodiscard]] bool greedy_at(std::size_t length) const;
  [[nodiscard]] End greedy_end(std::size_t start, std::size_t length) const;

  Row items_;
  Rules rules_;
  Row prefix_;
  std::vector<Row> score_;  ///< Of the player to move, by length and start.
};

/// Whether `call` throws an Error with this code, and these words in its message.
template <class Call>
testing::AssertionResult fails_with(ErrorCode code, const std::string& words, const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Error& error) {
    if (error.code() == code && std::string(error.what()).find(words) != std::string::npos) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "another error: " << error.what();
  }
  return testing::AssertionFailure() << "no error";
}

}  // namespace test
}  // namespace twoends
