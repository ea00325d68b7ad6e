#include "web/engine/code_check.hpp"

#include <nlohmann/json.hpp>

#include "problems/forms.hpp"
#include "report/finding.hpp"
#include "report/table_check.hpp"
#include "submission/entry.hpp"

namespace twoends::web {
namespace {

using namespace report;

stress::Program program_of(const CodeCheck& check, const problems::Problem& problem) {
  constexpr double most_seconds = 30;
  const std::string functions = joined(problem.functions, " ");
  std::optional<stress::RunResult> first_failure;
  std::vector<submission::Script> scripts(1, {"", check.code});
  if (!check.is_python) scripts = submission::javascript_scripts(check.code, problem.functions);
  for (const submission::Script& script : scripts) {
    const std::string text = script.prefix + script.text;
    const stress::RunResult checked = check.execute({"check", text, functions, "", most_seconds});
    if (!first_failure) first_failure = checked;
    if (!checked.succeeded()) continue;
    const stress::RunResult start = check.execute({"run", text, functions, "", most_seconds});
    if (!start.succeeded()) throw failure_of(start, "fails before its function is called");
    const auto run = [&check, text, functions](const stress::RunRequest& request) {
      return check.execute({request.traced ? "trace" : "run", text, functions,
                            problems::as_bare_lines(request.input), request.seconds});
    };
    return {run, true, "",
            check.is_python ? submission::python_cell_print : submission::javascript_cell_print};
  }
  throw failure_of(*first_failure, "does not compile");
}

/// The right table, as the keys of a link, and the user's wrong cell in it.
Json table_of(const SuggestedTable& table, const stress::Finding& finding, const Rules& rules) {
  Json json{{"game",
             {{"items", joined(table.row, ",")},
              {"first", name_of(rules.first)},
              {"second", name_of(rules.second)},
              {"tie", name_of(rules.tie)},
              {"cells", name_of(table.cells)}}}};
  if (const auto& wrong = finding.cells.first_wrong) {
    json["wrong"] = {{"cell", {wrong->cell.i, wrong->cell.j}},
                     {"actual", std::to_string(wrong->actual.value)},
                     {"expected", std::to_string(wrong->expected)},
                     {"words", wrong_cell_text(*wrong, rules)}};
  }
  return json;
}

Json answer_to(const CodeCheck& check, const problems::Problem& problem) {
  const stress::Program program = program_of(check, problem);
  stress::StressPlan plan;
  plan.short_seconds = 2;
  plan.progress = check.progress;
  const stress::Finding finding = stress::examine(problem, program, plan);
  const FindingReport words = finding_report(finding, problem);
  Json json{{"verdict", name_of(finding.verdict)},
            {"headline", words.verdict},
            {"summary", words.summary},
            {"line", finding.line()},
            {"fields", Json::array()},
            {"remarks", Json::array()}};
  for (const Field& field : words.fields)
    json["fields"].push_back({{"label", field.label}, {"text", field.text}});
  for (const Remark& remark : words.remarks)
    json["remarks"].push_back({{"sentence", remark.sentence}, {"points", remark.points}});
  if (words.table) json["table"] = table_of(*words.table, finding, problem.rules);
  return json;
}

}  // namespace

std::string reply_to(const CodeCheck& check) {
  try {
    const problems::Problem* const problem = problems::find_problem(check.problem);
    if (problem == nullptr || problem->input != problems::InputForm::list)
      return dump({{"refusal", "the page has no such problem"}});
    return dump({{"answer", answer_to(check, *problem)}});
  } catch (const submission::Unusable& reason) {
    return dump({{"refusal", formatted("your code {}", reason.what())},
                 {"kind", "unusable"},
                 {"line", reason.line}});
  }
}

Json offered_problems() {
  Json list = Json::array();
  for (const problems::Problem& problem : problems::all_problems()) {
    if (problem.input != problems::InputForm::list) continue;
    list.push_back({{"name", problem.name},
                    {"title", problem.title},
                    {"functions", problem.functions},
                    {"yesOrNo", problem.is_yes_or_no()}});
  }
  return list;
}

}  // namespace twoends::web
