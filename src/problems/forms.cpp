#include "problems/forms.hpp"

#include <algorithm>
#include <cctype>

#include "input/number.hpp"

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
  const Item value = leading_value(form, scores);
  switch (form) {
    case OutputForm::both: return formatted("{} {}", value, scores.second);
    case OutputForm::not_losing:
    case OutputForm::winning: return value == 1 ? "true" : "false";
    case OutputForm::sentence:
      return formatted("In game {}, the greedy strategy might lose by as many as {} points.",
                       game + 1, value);
    default: return std::to_string(value);
  }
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

std::vector<Item> values_in(const Problem& problem, std::string_view output) {
  const std::string text = lower_case(trimmed(output, " \t\r\n'\""));
  const std::vector<std::string> words = last_values(problem, text);
  if (problem.is_yes_or_no()) {
    const std::string& word = words.empty() ? text : words[0];
    if (is_one_of(word, {"true", "yes", "1"})) return {1};
    return is_one_of(word, {"false", "no", "0"}) ? Row{0} : Row{};
  }
  std::vector<Item> values;
  for (const std::string& word : words) {
    const input::Number number =
        input::read_number(word.substr(0, word.size() - (word.ends_with(".0") ? 2 : 0)));
    if (number.fault == input::Number::Fault::none) values.push_back(number.value);
  }
  return values.size() == (problem.output == OutputForm::both ? 2 : 1) ? values : Row{};
}

Item leading_value(OutputForm form, const Scores& scores) {
  switch (form) {
    case OutputForm::first:
    case OutputForm::both: return scores.first;
    case OutputForm::not_losing: return scores.margin() >= 0 ? 1 : 0;
    case OutputForm::winning: return scores.margin() > 0 ? 1 : 0;
    case OutputForm::larger: return std::max(scores.first, scores.second);
    case OutputForm::margin:
    case OutputForm::sentence: break;
  }
  return scores.margin();
}

}  // namespace twoends::problems
