#include "support.hpp"

namespace twoends::test {

// Intervals lie in the doubled row, which serves a ring and does a row no harm.
Referee::Referee(Row items, const Rules& rules) : items_(std::move(items)), rules_(rules) {
  const std::size_t n = items_.size();
  const std::size_t span = rules.shape == Shape::ring ? 2 * n : n;
  prefix_.push_back(0);
  for (std::size_t i = 0; i < span; ++i) prefix_.push_back(prefix_.back() + items_[i % n]);
  score_.assign(n + 1, Row(span + 1));
  for (std::size_t length = 1; length <= n; ++length) {
    Row& scores = score_[length];
    for (std::size_t start = 0; start + length <= span; ++start) {
      scores[start] = greedy_at(length) ? by_end(start, length, greedy_end(start, length))
                                        : std::max(by_end(start, length, End::left),
                                                   by_end(start, length, End::right));
    }
  }
}

std::int64_t Referee::sum(std::size_t start, std::size_t length) const {
  return prefix_[start + length] - prefix_[start];
}

std::int64_t Referee::by_end(std::size_t start, std::size_t length, End end) const {
  return sum(start, length) - score_[length - 1][end == End::left ? start + 1 : start];
}

std::int64_t Referee::by_opening(std::size_t index) const {
  return by_end(index, items_.size(), End::left);
}

bool Referee::greedy_at(std::size_t length) const {
  return ((items_.size() - length) % 2 == 0 ? rules_.first : rules_.second) == Strategy::greedy;
}

End Referee::greedy_end(std::size_t start, std::size_t length) const {
  const std::int64_t lead = sum(start, 1) - sum(start + length - 1, 1);
  if (lead == 0) return rules_.tie;
  return lead > 0 ? End::left : End::right;
}

std::size_t Referee::best_opening() const {
  const bool greedy = greedy_at(items_.size());
  std::size_t best = 0;
  for (std::size_t index = 1; index < items_.size(); ++index) {
    const std::int64_t lead =
        greedy ? items_[index] - items_[best] : by_opening(index) - by_opening(best);
    if (lead > 0 || (lead == 0 && greedy && rules_.tie == End::right)) best = index;
  }
  return best;
}

Scores Referee::best() const {
  const std::size_t n = items_.size();
  const bool opened = rules_.shape == Shape::ring && n > 0;
  const std::int64_t first = opened ? by_opening(best_opening()) : score_[n][0];
  return {first, sum(0, n) - first};
}

Referee::Replay Referee::replay(const Line& line) const {
  Replay illegal{.legal = false, .scores = {}, .losses = {}};
  std::size_t start = 0;
  std::size_t length = items_.size();
  const bool opens = rules_.shape == Shape::ring && line.size() > 0;
  if (line.size() > length || line.opening.has_value() != opens) return illegal;

  Replay replay;
  if (line.opening) {
    const std::size_t index = *line.opening;
    if (index >= length || (greedy_at(length) && index != best_opening())) return illegal;
    replay.scores.first = items_[index];
    replay.losses.push_back(best().first - by_opening(index));
    start = index + 1;
    --length;
  }
  for (const End end : line.ends) {
    if (length > 1 && greedy_at(length) && end != greedy_end(start, length)) return illegal;
    (replay.losses.size() % 2 == 0 ? replay.scores.first : replay.scores.second) +=
        sum(end == End::left ? start : start + length - 1, 1);
    replay.losses.push_back(score_[length][start] - by_end(start, length, end));
    start += end == End::left ? 1 : 0;
    --length;
  }
  return replay;
}

testing::AssertionResult Referee::accepts(const Solution& solution) const {
  const Replay played = replay(solution.line);
  const auto failure = [&](const char* fault) {
    return testing::AssertionFailure() << fault << ": " << describe(items_, rules_);
  };
  if (!played.legal || solution.line.size() != items_.size()) return failure("illegal line");
  if (solution.scores != best()) return failure("wrong scores");
  if (played.scores != solution.scores) return failure("the line gives other scores");
  for (const std::int64_t loss : played.losses) {
    if (loss != 0) return failure("a move loses points");
  }
  if (solution.line.opening && solution.line.opening != best_opening()) {
    return failure("not the lowest best opening");
  }
  return testing::AssertionSuccess();
}

}  // namespace twoends::test
