// What the worker calls: a question in, JSON out. It keeps nothing between calls,
// so the page may stop the worker at any moment and start another.
#include <emscripten/bind.h>

#include "web/engine/code_check.hpp"
#include "web/engine/question.hpp"

namespace twoends::web {
namespace {

using emscripten::val;

std::string ask(const val& asked, const val& report_progress) {
  const auto word = [&](const char* key) { return asked[key].as<std::string>(); };
  Question question{
      .topic = named<Topic>(word("kind")).value(),
      .items = word("items"),
      .layout = named<input::Layout>(word("layout")),
      .rules = {named<Strategy>(word("first")).value(), named<Strategy>(word("second")).value(),
                named<End>(word("tie")).value(), word("ring") == "true" ? Shape::ring : Shape::row},
      .cells = named<explain::CellKind>(word("cells")).value()};
  question.options.progress = [&](double fraction) {
    report_progress(fraction);
    return true;
  };
  if (question.topic == Topic::steps) {
    question.cell = {asked["i"].as<std::size_t>(), asked["j"].as<std::size_t>()};
  } else if (question.topic == Topic::match) {
    question.person = named<Player>(word("as"));
    question.line = word("line");
  } else if (question.topic == Topic::language) {
    question.code = word("code");
  } else if (question.topic == Topic::check) {
    question.table = word("table");
    question.kind = named<explain::CellKind>(word("meaning"));
  }
  return reply_to(question);
}

std::string stress(const val& asked, const val& execute, const val& report_progress,
                   const val& report_finding) {
  const auto run = [&](const Execution& execution) {
    const val outcome = execute(std::string(execution.mode), execution.program, execution.functions,
                                execution.games, execution.seconds, std::string(execution.files));
    return stress::RunResult{.ending = outcome["stopped"].as<bool>()
                                           ? stress::RunResult::Ending::timed_out
                                           : stress::RunResult::Ending::by_itself,
                             .status = outcome["status"].as<int>(),
                             .output = outcome["answers"].as<std::string>(),
                             .errors = outcome["prints"].as<std::string>(),
                             .seconds = outcome["seconds"].as<double>(),
                             .processor_seconds = outcome["seconds"].as<double>(),
                             .line = outcome["line"].as<std::size_t>()};
  };
  return reply_to(CodeCheck{asked["problem"].as<std::string>(), asked["language"].as<std::string>(),
                            asked["code"].as<std::string>(), run,
                            [&](const std::string& state) { report_progress(state); },
                            [&](const std::string& finding) { report_finding(finding); }});
}

}  // namespace

EMSCRIPTEN_BINDINGS(twoends) {
  emscripten::function("ask", &ask);
  emscripten::function("stress", &stress);
}

}  // namespace twoends::web
