// The known mistakes: what a program that made one would print.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "judge/problem.hpp"

namespace twoends::judge {

struct Mistake {
  /// One way of making the mistake. It gives scores that lead to the mistaken output, or nothing
  /// if it does not apply to the problem or would take too long on this row.
  using Form = std::optional<Scores> (*)(const Problem& problem, Items row);

  std::string_view name;
  std::string_view advice;
  std::vector<Form> forms;
  /// For a mistake whose output cannot be foretold: whether it may have turned `right` to `actual`.
  bool (*may_give)(const Test& test, std::string_view right, std::string_view actual) = nullptr;
};

/// In the order of their names.
std::span<const Mistake> known_mistakes();

std::optional<std::string> mistaken_output(Mistake::Form form, const Problem& problem,
                                           const Test& test);

/// The mistakes that explain every answer that a program has given.
class Diagnosis {
 public:
  explicit Diagnosis(const Problem& problem);

  void observe(const Test& test, std::string_view right, std::string_view actual);

  [[nodiscard]] std::vector<const Mistake*> mistakes() const;

 private:
  struct Suspect {
    const Mistake* mistake;
    Mistake::Form form;
  };

  const Problem& problem_;
  std::vector<Suspect> suspects_;
};

}  // namespace twoends::judge
