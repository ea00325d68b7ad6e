#include "submission/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace twoends::judge {
namespace {

constexpr std::size_t none = std::string::npos;

/// A driver that ends with this status has printed the rest of a sentence about the solution.
constexpr int refusal_status = 86;

/// Enough for the first errors, which cause the others.
std::string first_lines(const std::string& said) {
  constexpr std::size_t most_lines = 30;
  std::size_t end = 0;
  for (std::size_t line = 0; line < most_lines && end != none; ++line)
    end = said.find('\n', end + 1);
  return end == none ? said : said.substr(0, end) + "\n...";
}

std::string javascript_call(const Function& function) {
  std::string owner = fmt::format("{}", fmt::join(function.scope, "."));
  if (!owner.empty())
    owner = SourceCode(function.before).has({"static"}) ? owner + "." : "new " + owner + "().";
  return fmt::format("(items) => {}{}({})", owner, function.name,
                     function.arguments("items", "items.length"));
}

}  // namespace

Function entry_of(const SourceCode& code, std::span<const std::string> names) {
  std::optional<Function> found = code.function(names);
  if (!found) throw Unusable(fmt::format("has no function {}", fmt::join(names, " or ")));
  if (found->parameters.empty() || found->parameters.size() > 2) {
    throw Unusable(
        fmt::format("has a {} that does not take (items), (items, n) or (n, items)", found->name));
  }
  return std::move(*found);
}

Unusable failure_of(const Run& run, std::string_view what) {
  const std::string said = run.ending == Run::Ending::timed_out
                               ? "it took too long"
                               : run.errors.substr(0, run.errors.find_last_not_of('\n') + 1);
  if (run.status == refusal_status) return Unusable{said.substr(said.rfind('\n') + 1)};
  return Unusable{fmt::format("{}:\n{}", what, first_lines(said))};
}

void check_start(const Candidate& candidate) {
  constexpr double most_seconds = 30;
  const Run run = candidate.run({"", most_seconds});
  if (!run.succeeded()) throw failure_of(run, "fails before its function is called");
}

std::vector<Script> javascript_scripts(std::string_view text, std::span<const std::string> names) {
  const SourceCode code(text);
  if (code.has({"_", "."}) && !code.has({"_", "="}) && !code.has({"_", "from"})) {
    throw Unusable(
        "uses lodash (_), which is not available here: write those calls in plain JavaScript");
  }
  const auto member = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
    return code.has({name, ":"});
  });
  // InterviewBit's form is module.exports = { name: function (items) { ... } }.
  Function function = member != names.end() && code.has({"exports", "=", "{"})
                          ? Function{.name = "module.exports." + *member, .parameters = {"items"}}
                          : entry_of(code, names);
  const auto with_call = [&](std::string_view closing) {
    return fmt::format("{}{}\n;globalThis[`twoendsCall`] = {};\n", text, closing,
                       javascript_call(function));
  };
  std::vector<Script> scripts{{"", with_call("")}};
  if (!function.scope.empty()) return scripts;
  function.scope = {"Solution"};
  scripts.push_back({"class Solution { ", with_call("\n}")});
  return scripts;
}

}  // namespace twoends::judge
