#include "stress/diagnosis.hpp"

#include <algorithm>

#include "problems/forms.hpp"

namespace twoends::stress {
namespace {

using problems::Fit;

struct Suspect {
  const Mistake* mistake;
  Mistake::Form form;
  std::size_t explained = 0;  ///< Wrong answers.
};

class Diagnosis {
 public:
  explicit Diagnosis(Judge& judge) : judge_(judge) {
    for (const Mistake& mistake : problems::known_mistakes()) {
      for (const Mistake::Form form : mistake.forms) suspects_.push_back({&mistake, form});
    }
    weigh_new_answers();
    std::erase_if(suspects_, [](const Suspect& suspect) { return suspect.explained == 0; });
  }

  /// Whether some suspect that has explained fewer than `enough` would go wrong on the row.
  [[nodiscard]] bool tests_a_suspect(const Row& row, std::size_t enough) const {
    return std::any_of(suspects_.begin(), suspects_.end(), [&](const Suspect& suspect) {
      return suspect.explained < enough && defeats(row, suspect.form, problem_);
    });
  }

  /// Runs the row, unless no suspect is left or a row as short has been too slow.
  void probe(Row row) {
    constexpr double most_seconds = 2;
    if (suspects_.empty() || row.size() >= too_long_) return;
    const JudgedRun result =
        judge_.run({std::move(row)}, "the diagnosis", {.fresh = false, .seconds = most_seconds});
    if (result.run.ending != RunResult::Ending::by_itself) too_long_ = result.test[0].size();
    weigh_new_answers();
  }

  [[nodiscard]] std::vector<const Mistake*> mistakes() const {
    std::vector<const Mistake*> found;
    for (const Suspect& suspect : suspects_) {
      if (found.empty() || found.back() != suspect.mistake) found.push_back(suspect.mistake);
    }
    return found;
  }

 private:
  [[nodiscard]] Fit fit(const Suspect& suspect, const GameAnswer& answer) const {
    if (suspect.mistake->fit != nullptr) {
      return answer.right ? Fit::yes : suspect.mistake->fit(problem_, answer.row, answer.tokens);
    }
    const std::optional<Scores> scores = suspect.form(problem_, answer.row);
    if (!scores) return Fit::unknown;
    return problems::tokens_of(write_answer(problem_.output, *scores, answer.game)) == answer.tokens
               ? Fit::yes
               : Fit::no;
  }

  void weigh_new_answers() {
    for (const GameAnswer& answer : judge_.take_answers()) {
      std::erase_if(suspects_, [&](Suspect& suspect) {
        const Fit result = fit(suspect, answer);
        if (result == Fit::yes && !answer.right) ++suspect.explained;
        return result == Fit::no;
      });
    }
  }

  Judge& judge_;
  const Problem& problem_ = judge_.problem();
  std::vector<Suspect> suspects_;
  std::size_t too_long_ = SIZE_MAX;
};

}  // namespace

std::vector<const Mistake*> diagnose(Judge& judge, Generator& generator) {
  // A program that makes a mistake in only half of its chances escapes 30 with odds of 10^-9.
  constexpr std::size_t telling_rows = 30;
  Diagnosis diagnosis(judge);
  const std::size_t tries = 20'000 / (generator.longest_short() + 1);
  for (std::size_t k = 0, probes = 0; k < tries && probes < 3 * telling_rows; ++k) {
    Row row = generator.short_row();
    if (k >= 20 && !diagnosis.tests_a_suspect(row, telling_rows)) continue;
    diagnosis.probe(std::move(row));
    ++probes;
  }
  for (const std::size_t length : {13U, 14U, 17U, 20U, 41U, 64U, 101U, 300U}) {
    diagnosis.probe(generator.random_row(length));
  }
  diagnosis.probe(generator.spread_row(problems::longest_quadratic));
  return diagnosis.mistakes();
}

}  // namespace twoends::stress
