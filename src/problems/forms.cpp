#include "problems/forms.hpp"

#include <algorithm>
#include <cctype>

namespace twoends::problems {
namespace {

/// The count on a line of its own, and then `width` items a line.
std::string in_lines(Items row, std::size_t width) {
  std::string text = formatted("{}\n", row.size());
  do {
    const Items line = row.first(std::min(width, row.size()));
    text += formatted("{}\n", joined(line, " "));
    row = row.subspan(line.size());
  } while (!row.empty());
  return text;
}

std::string write_game(InputForm form, Items row) {
  switch (form) {
    case InputForm::list: return formatted("[{}]\n", joined(row, ","));
    case InputForm::counted:
    case InputForm::tests:
    case InputForm::games: return in_lines(row, row.size());
    case InputForm::wrapped: return in_lines(row, 10);
    case InputForm::column: return in_lines(row, 1);
    case InputForm::batch: break;
  }
  return formatted("{} {}\n", row.size(), joined(row, " "));
}

}  // namespace

std::string write_input(InputForm form, const Test& test) {
  std::string text = form == InputForm::tests ? formatted("{}\n", test.size()) : "";
  for (const Row& row : test) text += write_game(form, row);
  return form == InputForm::batch ? text + "0\n" : text;
}

std::string write_answer(OutputForm form, const Scores& scores, std::size_t game) {
  switch (form) {
    case OutputForm::first: return std::to_string(scores.first);
    case OutputForm::both: return formatted("{} {}", scores.first, scores.second);
    case OutputForm::margin: return std::to_string(scores.margin());
    case OutputForm::not_losing: return scores.margin() >= 0 ? "true" : "false";
    case OutputForm::winning: return scores.margin() > 0 ? "true" : "false";
    case OutputForm::larger: return std::to_string(std::max(scores.first, scores.second));
    case OutputForm::sentence: break;
  }
  return formatted("In game {}, the greedy strategy might lose by as many as {} points.", game + 1,
                   scores.margin());
}

std::string as_bare_lines(std::string lists) {
  std::erase_if(lists, [](char letter) { return letter == '[' || letter == ']'; });
  std::replace(lists.begin(), lists.end(), ',', ' ');
  return lists;
}

std::string write_output(OutputForm form, std::span<const Scores> games) {
  std::string text;
  for (std::size_t game = 0; game < games.size(); ++game) {
    text += write_answer(form, games[game], game) + '\n';
  }
  return text;
}

std::string right_output(const Problem& problem, const Test& test, const Options& options) {
  std::vector<Scores> games;
  games.reserve(test.size());
  for (const Row& row : test) games.push_back(solve(row, problem.rules, options));
  return write_output(problem.output, games);
}

std::vector<std::string> tokens_of(std::string_view output) {
  std::vector<std::string> tokens;
  for (const std::string_view word : parts_of(output, " \t\r\n\v\f")) {
    const std::string lower = lower_case(word);
    if (!word.empty()) tokens.emplace_back(is_one_of(lower, {"true", "false"}) ? lower : word);
  }
  return tokens;
}

std::vector<std::string> last_values(const Problem& problem, std::string_view output) {
  const auto is_letter = [](char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0;
  };
  const std::string spaced = replaced(replaced(std::string(output), ":", ": "), "=", "= ");
  std::vector<std::string> values;
  for (std::string_view word : parts_of(spaced, " \t\r\n,;?!()[]{}\"$")) {
    if (contains_any(word, {":", "=", "'s"})) continue;  // It ends a label, as in Player 2: 5.
    word = word.substr(0, word.find_last_not_of('.') + 1);
    const bool is_number = word.find_first_of("0123456789") < 2 && !is_letter(word[0]);
    if (problem.is_yes_or_no() ? is_one_of(lower_case(word), {"true", "false"}) : is_number)
      values.push_back(lower_case(word));
  }
  const std::size_t wanted = problem.output == OutputForm::both ? 2 : 1;
  values.erase(values.begin(),
               values.end() - static_cast<std::ptrdiff_t>(std::min(wanted, values.size())));
  return values;
}

}  // namespace twoends::problems
