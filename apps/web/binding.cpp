// The one function that the worker calls: a question in, JSON out. It keeps nothing between calls,
// so the page may stop the worker at any moment and start another.
#include <emscripten/bind.h>

#include "report/page.hpp"

namespace twoends::web {
namespace {

using emscripten::val;

std::string ask(const val& asked, const val& report_progress) {
  const auto word = [&](const char* key) { return asked[key].as<std::string>(); };
  report::Question question{
      .topic = named<report::Topic>(word("kind")).value(),
      .items = word("items"),
      .layout = named<input::Layout>(word("layout")),
      .rules = {named<Strategy>(word("first")).value(), named<Strategy>(word("second")).value(),
                named<End>(word("tie")).value(), word("ring") == "true" ? Shape::ring : Shape::row},
      .cells = named<explain::CellKind>(word("cells")).value()};
  question.options.progress = [&](double fraction) {
    report_progress(fraction);
    return true;
  };
  if (question.topic == report::Topic::steps) {
    question.cell = {asked["i"].as<std::size_t>(), asked["j"].as<std::size_t>()};
  } else if (question.topic == report::Topic::match) {
    question.person = named<Player>(word("as"));
    question.line = word("line");
  }
  return reply_to(question);
}

}  // namespace

EMSCRIPTEN_BINDINGS(twoends) { emscripten::function("ask", &ask); }

}  // namespace twoends::web
