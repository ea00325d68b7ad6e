#include "submission/entry.hpp"

#include <algorithm>

namespace twoends::submission {
namespace {

/// If the tokens have misled us, the script fails as it loads, and so gets no verdict.
std::string javascript_call(const Function& function, RangeEnd end) {
  std::string owner = joined(function.scope, ".");
  if (!owner.empty())
    owner = SourceCode(function.before, Syntax::javascript).has({"static"})
                ? owner + "."
                : "new " + owner + "().";
  return formatted("({0}{1}.call, (items) => {0}{1}({2}))", owner, function.name,
                   function.arguments("items", "items.length", end));
}

}  // namespace

Function entry_of(const SourceCode& code, std::span<const std::string> names) {
  std::optional<Function> found = code.function(names);
  if (!found)
    throw Unusable(formatted("has no function {}", joined(names, " or ")),
                   Unusable::Kind::no_function);
  if (found->parameters.empty() || (found->parameters.size() > 2 && !found->takes_range())) {
    throw Unusable(formatted(
        "has a {} that does not take (items), (items, n), (n, items) or (items, low, high)",
        found->name));
  }
  return std::move(*found);
}

std::optional<RangeEnd> range_end_for(const SourceCode& code, std::span<const std::string> names,
                                      RangeEnd end) {
  const std::optional<Function> found = code.function(names);
  return found && found->takes_range() ? std::optional(end) : std::nullopt;
}

std::vector<Script> javascript_scripts(std::string_view text, std::span<const std::string> names,
                                       RangeEnd end) {
  const SourceCode code(text, Syntax::javascript);
  const auto member = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
    return code.has({name, ":"});
  });
  // InterviewBit's form is module.exports = { name: function (items) { ... } }.
  Function function = member != names.end() && code.has({"exports", "=", "{"})
                          ? Function{.name = "module.exports." + *member, .parameters = {"items"}}
                          : entry_of(code, names);
  const auto with_call = [&](std::string_view closing) {
    return formatted("{}{}\n;globalThis[`twoendsCall`] = {};\n", text, closing,
                     javascript_call(function, end));
  };
  std::vector<Script> scripts{{"", with_call("")}};
  if (!function.scope.empty()) return scripts;
  function.scope = {"Solution"};
  scripts.push_back({"class Solution { ", with_call("\n}")});
  return scripts;
}

}  // namespace twoends::submission
