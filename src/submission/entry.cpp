#include "submission/entry.hpp"

#include <algorithm>

namespace twoends::submission {
namespace {

std::string javascript_call(const Function& function) {
  std::string owner = joined(function.scope, ".");
  if (!owner.empty())
    owner = SourceCode(function.before).has({"static"}) ? owner + "." : "new " + owner + "().";
  return formatted("(items) => {}{}({})", owner, function.name,
                   function.arguments("items", "items.length"));
}

}  // namespace

Function entry_of(const SourceCode& code, std::span<const std::string> names) {
  std::optional<Function> found = code.function(names);
  if (!found)
    throw Unusable(formatted("has no function {}", joined(names, " or ")),
                   Unusable::Kind::no_function);
  if (found->parameters.empty() || found->parameters.size() > 2) {
    throw Unusable(
        formatted("has a {} that does not take (items), (items, n) or (n, items)", found->name));
  }
  return std::move(*found);
}

std::vector<Script> javascript_scripts(std::string_view text, std::span<const std::string> names) {
  const SourceCode code(text, Syntax::javascript);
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
    return formatted("{}{}\n;globalThis[`twoendsCall`] = {};\n", text, closing,
                     javascript_call(function));
  };
  std::vector<Script> scripts{{"", with_call("")}};
  if (!function.scope.empty()) return scripts;
  function.scope = {"Solution"};
  scripts.push_back({"class Solution { ", with_call("\n}")});
  return scripts;
}

}  // namespace twoends::submission
