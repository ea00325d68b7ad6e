#include "web/engine/code_check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "problems/forms.hpp"
#include "submission/entry.hpp"
#include "report/finding.hpp"
#include "report/table_check.hpp"

namespace twoends::report {
namespace {

judge::Candidate candidate_of(const CodeCheck& check, const judge::Problem& problem) {
  constexpr double most_seconds = 30;
  const std::string functions = fmt::format("{}", fmt::join(problem.functions, " "));
  std::optional<judge::Run> first_failure;
  std::vector<judge::Script> scripts(1, {"", check.code});
  if (!check.is_python) scripts = judge::javascript_scripts(check.code, problem.functions);
  for (const judge::Script& script : scripts) {
    const std::string program = script.prefix + script.text;
    const judge::Run checked = check.execute({"check", program, functions, "", most_seconds});
    if (!first_failure) first_failure = checked;
    if (!checked.succeeded()) continue;
    const auto run = [&check, program, functions](const judge::Trial& trial) {
      return check.execute({trial.traced ? "trace" : "run", program, functions,
                            judge::as_bare_lines(trial.input), trial.seconds});
    };
    return {run, true, "",
            check.is_python ? judge::python_cell_print : judge::javascript_cell_print};
  }
  throw failure_of(*first_failure, "does not compile");
}

/// The right table, as the keys of a link, and the user's wrong cell in it.
Json lesson_of(const Lesson& lesson, const judge::Finding& finding, const Rules& rules) {
  Json json{{"game",
             {{"items", fmt::format("{}", fmt::join(lesson.row, ","))},
              {"first", name_of(rules.first)},
              {"second", name_of(rules.second)},
              {"tie", name_of(rules.tie)},
              {"cells", name_of(lesson.cells)}}}};
  if (const auto& wrong = finding.cells.first_wrong) {
    json["wrong"] = {{"cell", {wrong->cell.i, wrong->cell.j}},
                     {"actual", std::to_string(wrong->actual.value)},
                     {"expected", std::to_string(wrong->expected)},
                     {"words", wrong_cell_text(*wrong, rules)}};
  }
  return json;
}

Json answer_to(const CodeCheck& check, const judge::Problem& problem) {
  const judge::Candidate candidate = candidate_of(check, problem);
  check_start(candidate);
  judge::StressPlan plan;
  plan.short_seconds = 2;
  plan.progress = check.progress;
  const judge::Finding finding = stress(problem, candidate, plan);
  const FindingReport words = finding_report(finding, problem);
  Json json{{"verdict", name_of(finding.verdict)},
            {"headline", words.verdict},
            {"summary", words.summary},
            {"fields", Json::array()},
            {"remarks", Json::array()}};
  for (const Field& field : words.fields)
    json["fields"].push_back({{"label", field.label}, {"text", field.text}});
  for (const Remark& remark : words.remarks)
    json["remarks"].push_back({{"sentence", remark.sentence}, {"points", remark.points}});
  if (words.lesson) json["lesson"] = lesson_of(*words.lesson, finding, problem.rules);
  return json;
}

}  // namespace

std::string reply_to(const CodeCheck& check) {
  try {
    const judge::Problem* const problem = judge::find_problem(check.problem);
    if (problem == nullptr || problem->input != judge::InputForm::list)
      return dump({{"refusal", "the page has no such problem"}});
    return dump({{"answer", answer_to(check, *problem)}});
  } catch (const judge::Unusable& reason) {
    return dump({{"refusal", fmt::format("your code {}", reason.what())}});
  }
}

Json offered_problems() {
  Json list = Json::array();
  for (const judge::Problem& problem : judge::problems()) {
    if (problem.input != judge::InputForm::list) continue;
    list.push_back({{"name", problem.name},
                    {"title", problem.title},
                    {"functions", problem.functions},
                    {"yesOrNo", problem.is_yes_or_no()}});
  }
  return list;
}

}  // namespace twoends::report
