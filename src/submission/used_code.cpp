#include "submission/used_code.hpp"

#include <algorithm>
#include <map>

#include "text/text.hpp"

namespace twoends::submission {
namespace {

/// Whether the judge or the language itself calls a function of this name.
bool is_entry(Token name, std::span<const std::string> entries) {
  return name.starts_with("__") ||
         is_one_of(name, {"main", "init", "run", "operator", "constructor", "compare", "compareTo",
                          "equals", "hashCode", "toString"}) ||
         std::any_of(entries.begin(), entries.end(), [&](const std::string& entry) {
           return spelling_of(entry) == spelling_of(name);
         });
}

}  // namespace

UsedCode::UsedCode(std::string_view text, Syntax syntax, std::span<const std::string> entries)
    : text_(text), syntax_(syntax), tokens_(tokens_in(text, syntax, true)) {
  count_lines();
  drop_unused(entries);
  count_lines();
}

void UsedCode::count_lines() {
  lines_.clear();
  const char* counted = text_.data();
  std::size_t line = 0;
  for (const Token token : tokens_) {
    line += static_cast<std::size_t>(std::count(counted, token.data(), '\n'));
    counted = token.data();
    lines_.push_back(line);
  }
}

void UsedCode::drop_unused(std::span<const std::string> entries) {
  std::multimap<Token, Definition> unused;
  std::vector<Token> names;
  for (std::size_t k = 0; k < size();) {
    const std::optional<Definition> found = definition_at(k);
    if (found) unused.emplace(at(k), *found);
    if (!found || is_entry(at(k), entries)) names.push_back(at(k));
    k = found ? found->end : k + 1;
  }
  while (!names.empty()) {
    const auto [first, last] = unused.equal_range(names.back());
    names.pop_back();
    for (auto used = first; used != last; ++used) {
      for (std::size_t k = used->second.name; k < used->second.end; ++k) names.push_back(at(k));
    }
    unused.erase(first, last);
  }
  for (const auto& [name, definition] : unused) {
    if (at(definition.body - 1) == "{" && definition.body + 1 < definition.end)
      unused_bodies_.push_back(between(definition.body, definition.end - 1));
    for (std::size_t k = definition.name; k < definition.end; ++k) tokens_[k] = {};
  }
  std::erase(tokens_, Token{});
}

std::string_view UsedCode::between(std::size_t begin, std::size_t end) const {
  return {at(begin).data(),
          static_cast<std::size_t>(at(end - 1).data() - at(begin).data()) + at(end - 1).size()};
}

std::string_view UsedCode::indentation(std::size_t k) const {
  const std::string_view line =
      text_.substr(text_.rfind('\n', static_cast<std::size_t>(at(k).data() - text_.data())) + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::size_t UsedCode::after_closing(std::size_t open) const {
  std::size_t k = open + 1;
  for (int depth = 1; depth > 0 && k < size(); ++k) depth += bracket_step(at(k));
  return k;
}

std::optional<Definition> UsedCode::definition_at(std::size_t name) const {
  std::size_t end = name + 1;
  if (at(name - 2) == "#" && at(name - 1) == "define") {
    while (line(end) == line(name)) ++end;
    return Definition{name, name + 1, end};
  }
  if (!is_name(at(name)) || at(name + 1) != "(" ||
      is_one_of(at(name), {"if", "for", "while", "switch", "catch", "function", "func"}) ||
      (syntax_ == Syntax::python && at(name - 1) != "def"))
    return std::nullopt;
  // A result's type or a qualifier may stand before the body.
  std::size_t open = after_closing(name + 1);
  const Token opener = syntax_ == Syntax::python ? ":" : "{";
  while (at(open) != opener && line(open) == line(open - 1) &&
         !is_one_of(at(open), {";", "=", "(", ")", "}", ""}))
    ++open;
  if (at(open) != opener) return std::nullopt;
  if (syntax_ != Syntax::python) return Definition{name, open + 1, after_closing(open)};
  for (end = open + 1; end < size() && (line(end) == line(end - 1) ||
                                        indentation(end).size() > indentation(name).size());)
    end = bracket_step(at(end)) > 0 ? after_closing(end) : end + 1;
  return Definition{name, open + 1, end};
}

}  // namespace twoends::submission
