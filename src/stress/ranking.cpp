#include "stress/ranking.hpp"

#include <algorithm>

namespace twoends::stress {
namespace {

int score_of(const Marks& marks) {
  int score = 0;
  for (const Mark mark : marks) score += static_cast<int>(mark);
  return score;
}

}  // namespace

Ranking::Ranking(std::vector<Edit> singles, Marks own, std::size_t budget)
    : singles_(std::move(singles)), budget_(budget) {
  build_on({{}, 0, std::move(own)});
}

void Ranking::build_on(Tried base) {
  base_ = std::move(base);
  for (std::size_t k = 0; k < singles_.size() && tried_ + waiting_.size() < budget_; ++k) {
    const std::optional<Edit> both = combined(base_.edit, singles_[k]);
    if (!singles_[k].empty() && both && offered_.insert(*both).second)
      waiting_.push_back({*both, k});
  }
}

void Ranking::record(const std::optional<Marks>& marks) {
  const Candidate candidate = std::move(waiting_.front());
  waiting_.pop_front();
  ++tried_;
  if (!marks && base_.edits == 0) singles_[candidate.last].clear();
  if (marks && score_of(*marks) > score_of(base_.marks) && base_.edits + 1 < most_edits) {
    promising_.push_back(
        {candidate.edit, base_.edits + 1, *marks, !seen_marks_.insert(*marks).second});
  } else if (marks && base_.edits == 0) {  // One slip can hide that another is mended.
    promising_.push_back({candidate.edit, 1, base_.marks});
  }
  while (waiting_.empty() && tried_ < budget_) {
    std::optional<Tried> best = take_best();
    if (!best) return;
    build_on(std::move(*best));
  }
}

/// The turns go to the best single edit, to the likeliest, and now and then to
/// the best pair, which would otherwise always win.
std::optional<Ranking::Tried> Ranking::take_best() {
  if (promising_.empty()) return std::nullopt;
  const std::size_t turn = ++bases_ % 5;
  const auto rank = [&](const Tried& one) {
    // A repeat is most likely the same change, made in another way.
    const int merit = score_of(one.marks) * (one.is_repeat ? 7 : 8);
    return std::pair(one.edits != (turn == 4 ? 2 : 1), turn == 2 || turn == 0 ? 0 : -merit);
  };
  const auto best =
      std::min_element(promising_.begin(), promising_.end(),
                       [&](const Tried& a, const Tried& b) { return rank(a) < rank(b); });
  Tried taken = std::move(*best);
  promising_.erase(best);
  return taken;
}

}  // namespace twoends::stress
