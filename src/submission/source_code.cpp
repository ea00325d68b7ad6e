#include "submission/source_code.hpp"

#include <algorithm>
#include <functional>

namespace twoends::submission {

namespace {

bool has_any_word(std::string_view parameter, std::initializer_list<std::string_view> words) {
  const std::vector<Token> tokens = tokens_in(parameter);
  return std::any_of(tokens.begin(), tokens.end(),
                     [&](Token token) { return is_one_of(token, words); });
}

bool is_list(std::string_view parameter) { return contains_any(parameter, {"[", "<", "*", "&"}); }

bool is_count(std::string_view parameter) {
  return has_any_word(parameter, {"n", "N", "len", "length", "size", "count"});
}

}  // namespace

bool Function::count_comes_first() const {
  return parameters.size() == 2 && !is_list(parameters[0]) &&
         (is_list(parameters[1]) || is_count(parameters[0]));
}

bool Function::takes_range() const {
  const auto is_index = [](std::string_view parameter) {
    return !is_list(parameter) &&
           !has_any_word(parameter, {"memo", "dp", "cache", "turn", "player", "sum", "total"});
  };
  return parameters.size() == 3 &&
         !has_any_word(parameters[0], {"i", "l", "lo", "low", "left", "start"}) &&
         !is_count(parameters[0]) && !is_count(parameters[1]) && is_index(parameters[1]) &&
         is_index(parameters[2]);
}

std::string Function::arguments(const std::string& items, const std::string& count,
                                RangeEnd end) const {
  if (parameters.size() < 2) return items;
  if (takes_range())
    return formatted("{}, 0, {}{}", items, count, end == RangeEnd::last ? " - 1" : "");
  return count_comes_first() ? count + ", " + items : items + ", " + count;
}

std::optional<std::size_t> SourceCode::find(std::initializer_list<std::string_view> tokens) const {
  const auto found = std::search(tokens_.begin(), tokens_.end(), tokens.begin(), tokens.end());
  if (found == tokens_.end()) return std::nullopt;
  return found->data() - text_.data();
}

std::string_view SourceCode::between(std::size_t begin, std::size_t end) const {
  if (begin >= end) return "";
  const char* const first = tokens_[begin].data();
  return {first,
          static_cast<std::size_t>(tokens_[end - 1].data() - first) + tokens_[end - 1].size()};
}

/// The name of the class or the like that a brace opens, or "" for any other block.
std::string SourceCode::scope_opened_by(std::size_t statement, std::size_t brace) const {
  for (std::size_t k = brace; k-- > statement && at(k) != ")";) {
    if (is_one_of(at(k), {"class", "struct", "namespace", "impl", "interface", "enum"})) {
      return std::string(at(k + 1 == brace ? k - 2 : k + 1));  // The first as in `A = class {`.
    }
  }
  return "";
}

/// Calls `visit(index, statement, scope)` on each token outside the bodies of functions.
template <class Visit>
void SourceCode::for_each_token(const Visit& visit) const {
  std::vector<std::string> scope;
  std::size_t statement = 0;
  for (std::size_t k = 0; k < tokens_.size(); ++k) {
    if (at(k) == "{") scope.push_back(scope_opened_by(statement, k));
    if (std::find(scope.begin(), scope.end(), "") == scope.end()) visit(k, statement, scope);
    if (at(k) == "}" && !scope.empty()) scope.pop_back();
    if (is_one_of(at(k), {"{", "}", ";"})) statement = k + 1;
  }
}

/// Where the parameters start, if the token `name` is being defined as a function.
std::size_t SourceCode::start_of_parameters(std::size_t name) const {
  std::size_t k = name + 1;
  if (at(k) == ":")
    k = static_cast<std::size_t>(
        std::find(tokens_.data() + k, tokens_.data() + tokens_.size(), "=") - tokens_.data());
  if (at(k) == "=") k += at(k + 1) == "async" ? 2U : 1U;
  if (at(k) == "function") k += is_name(at(k + 1)) ? 2U : 1U;
  for (int depth = 0; k < tokens_.size() && (depth > 0 || at(k) == "<"); ++k)  // As in f<T>(...).
    depth += (at(k) == "<" ? 1 : 0) - (at(k) == ">" ? 1 : 0);
  return k;
}

/// Returns false unless the token `name` is being defined as a function.
bool SourceCode::read_parameters(std::size_t name, Function& function) const {
  std::size_t k = start_of_parameters(name);
  if (at(k + 1) == "=>") function.parameters = {at(k)};
  if (at(k) != "(") return !function.parameters.empty();

  std::size_t start = ++k;
  bool has_default = false;
  for (int depth = 0; depth >= 0 && k < tokens_.size(); ++k) {
    has_default = has_default || at(k) == "=";
    depth += bracket_step(at(k)) + (at(k) == "<" ? 1 : 0) - (at(k) == ">" ? 1 : 0);
    if (depth > 0 || (depth == 0 && at(k) != ",")) continue;
    if (at(k - 1) == "self") {
      function.takes_self = true;
    } else if (k > start && !has_default) {
      function.parameters.push_back(between(start, k));
    }
    start = k + 1;
  }
  return !is_one_of(at(k), {";", ")", ",", ".", ""});  // Those follow a call or a declaration.
}

std::optional<Function> SourceCode::function(std::span<const std::string> names) const {
  std::vector<Function> found;
  for_each_token([&](std::size_t k, std::size_t statement, const std::vector<std::string>& scope) {
    if (std::find(names.begin(), names.end(), at(k)) == names.end() || at(k - 1) == ".") return;
    Function function{std::string(at(k)), scope};
    std::size_t start = k;
    for (; at(start - 1) == "::"; start -= 2) {
      function.scope.emplace(function.scope.begin() + std::ssize(scope), at(start - 2));
    }
    function.before = between(statement, std::min(start, k));
    if (read_parameters(k, function)) found.push_back(std::move(function));
  });
  if (found.empty()) return std::nullopt;
  const auto fitting = std::find_if(found.begin(), found.end(), [](const Function& function) {
    return function.parameters.size() == 1 || function.parameters.size() == 2;
  });
  if (fitting != found.end()) return *fitting;
  const auto ranged = std::find_if(found.begin(), found.end(), std::mem_fn(&Function::takes_range));
  return ranged == found.end() ? found[0] : *ranged;
}

std::vector<std::pair<std::string, bool>> SourceCode::outer_classes() const {
  std::vector<std::pair<std::string, bool>> classes;
  for_each_token([&](std::size_t k, std::size_t statement, const std::vector<std::string>& scope) {
    if (at(k) != "{" || scope.size() != 1) return;
    classes.emplace_back(scope[0], SourceCode(between(statement, k)).has({"public"}));
  });
  return classes;
}

}  // namespace twoends::submission
