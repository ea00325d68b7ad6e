#include "submission/edits.hpp"

#include <algorithm>
#include <set>

#include "submission/edit_kinds.hpp"
#include "text/text.hpp"

namespace twoends::submission {
namespace {

/// More would take far too long to try, and only fill the memory.
constexpr std::size_t most_edits = 2000;

/// An edit of one place in a line.
struct Replacement {
  int cost = 0;
  std::size_t line = 0;
  std::string_view from;  ///< A view of the code.
  std::string to;
};

bool is_whole_number(Token token) {
  return !token.empty() && token.size() < 9 && token.find_first_not_of("0123456789") == Token::npos;
}

class Matcher {
 public:
  Matcher(std::string_view text, Syntax syntax) : tokens_(tokens_in(text, syntax, true)) {
    const char* counted = text.data();
    std::size_t line = 0;
    int depth = 0;
    for (std::size_t k = 0; k < tokens_.size(); ++k) {
      line += static_cast<std::size_t>(std::count(counted, at(k).data(), '\n'));
      counted = at(k).data();
      lines_.push_back(line);
      depth += (at(k) == "[" ? 1 : 0) - (at(k) == "]" ? 1 : 0);
      if (is_name(at(k)) && is_one_of(at(k + 1), {"[", "(", "."})) not_variables_.insert(at(k));
      if (is_name(at(k)) && depth > 0) indices_.insert(at(k));
      if (at(k) == "<") mark_list_of_types(k);
    }
  }

  /// Every way of making this kind of edit.
  void add_replacements(const EditKind& kind, std::vector<Replacement>& all) const {
    const std::vector<std::string_view> pattern = parts_of(kind.from, " ");
    for (std::size_t k = 0; k < tokens_.size(); ++k) {
      std::vector<std::string_view> parts(1);
      const std::optional<std::size_t> end = match(pattern, k, lines_[k], parts);
      if (!end || type_brackets_.contains(k)) continue;
      parts[0] = between(k, *end);
      for (const std::string_view form : kind.to) {
        // What is only removed takes the space before it too.
        const std::string_view from = form.empty() && k > 0 && lines_[k - 1] == lines_[k]
                                          ? between(k - 1, *end).substr(at(k - 1).size())
                                          : parts[0];
        for (std::string& to : expansions(form, parts, k))
          all.push_back({kind.cost, lines_[k], from, std::move(to)});
      }
    }
  }

 private:
  [[nodiscard]] Token at(std::size_t k) const { return k < tokens_.size() ? tokens_[k] : ""; }

  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
    return {at(begin).data(),
            static_cast<std::size_t>(at(end - 1).data() - at(begin).data()) + at(end - 1).size()};
  }

  /// The brackets of vector<int> are no comparisons.
  void mark_list_of_types(std::size_t open) {
    std::size_t k = open + 1;
    while (is_name(at(k)) || is_whole_number(at(k)) ||
           is_one_of(at(k), {",", "::", "<", "[", "]", "&"})) {
      if (is_one_of(at(k++), {"and", "or", "else", "if"})) return;
    }
    if (at(k) != ">") return;
    type_brackets_.insert(open);
    while (at(k) == ">") type_brackets_.insert(k++);
  }

  [[nodiscard]] bool is_variable(std::size_t k) const {
    const bool follows_type =
        is_name(at(k - 1)) && lines_[k - 1] == lines_[k] &&
        !is_one_of(at(k - 1), {"return", "if", "elif", "else", "while", "and", "or", "not", "in"});
    const bool is_type = is_name(at(k + 1)) && lines_[k + 1] == lines_[k] &&
                         !is_one_of(at(k + 1), {"if", "else", "for", "and", "or"});
    return is_name(at(k)) && !not_variables_.contains(at(k)) && !follows_type && !is_type &&
           !is_one_of(at(k - 1), {".", "::", "++", "--", "&"}) && !type_brackets_.contains(k - 1) &&
           !type_brackets_.contains(k + 1) &&
           !is_one_of(at(k + 1), {"=", ":=", "+=", "-=", "++", "--", "::"}) &&
           !is_one_of(at(k),
                      {"return", "else", "self", "this", "None", "null", "true", "false", "True",
                       "False", "continue", "break", "public", "private", "int", "bool", "endl"});
  }

  [[nodiscard]] bool fits(std::string_view part, std::size_t k) const {
    if (part == "$name") return is_name(at(k));
    if (part == "$variable") return is_variable(k);
    if (part == "$number") return is_whole_number(at(k));
    if (part == "$large") return !is_name(at(k)) && (at(k).size() >= 5 || contains(at(k), "e"));
    return part == at(k);
  }

  /// Where a match that starts at token `k` ends. It adds what the placeholders stand for.
  std::optional<std::size_t> match(std::span<const std::string_view> pattern, std::size_t k,
                                   std::size_t line, std::vector<std::string_view>& parts) const {
    const auto in_line = [&](std::size_t index) {
      return index < tokens_.size() && lines_[index] == line;
    };
    if (pattern.empty()) return k;
    if (pattern[0] == "$end") return in_line(k) ? std::nullopt : std::optional(k);
    const bool is_run =
        pattern[0] == "$any" || (pattern[0] == "$start" && is_one_of(at(k - 1), {"=", ":="}));
    const std::size_t known = parts.size();
    int depth = 0;
    for (std::size_t end = k + 1;
         in_line(end - 1) && (is_run || (end == k + 1 && fits(pattern[0], k))); ++end) {
      depth += is_run ? bracket_step(at(end - 1)) : 0;
      if (is_run && (depth < 0 || at(end - 1) == ";")) break;
      if (depth > 0 || (is_run && pattern.size() == 1 && in_line(end))) continue;
      parts.resize(known);
      if (pattern[0][0] == '$') parts.push_back(between(k, end));
      if (const auto rest = match(pattern.subspan(1), end, line, parts)) return rest;
    }
    return std::nullopt;
  }

  /// The variables, or the elements of arrays, within a few lines of token `k`.
  [[nodiscard]] std::set<std::string_view> near(std::size_t k, bool elements) const {
    constexpr std::size_t most_lines = 3;
    std::set<std::string_view> found;
    const auto first =
        std::lower_bound(lines_.begin(), lines_.end(), lines_[k] - std::min(lines_[k], most_lines));
    for (auto m = static_cast<std::size_t>(first - lines_.begin());
         m < tokens_.size() && lines_[m] <= lines_[k] + most_lines; ++m) {
      if (elements && is_name(at(m)) && at(m + 1) == "[" && at(m + 3) == "]" && at(m + 4) != "[")
        found.insert(between(m, m + 4));
      // The bug itself may be why an index stands in no brackets, so all on the same line count.
      const bool is_similar =
          lines_[m] == lines_[k] || indices_.contains(at(m)) == indices_.contains(at(k));
      if (!elements && is_variable(m) && is_similar) found.insert(at(m));
    }
    return found;
  }

  [[nodiscard]] std::vector<std::string> expansions(std::string_view form,
                                                    std::span<const std::string_view> parts,
                                                    std::size_t k) const {
    std::vector<std::string> all;
    if (form == "$next" || form == "$previous") {
      all.push_back(std::to_string(std::stoi(std::string(parts[0])) + (form == "$next" ? 1 : -1)));
    } else if (form == "$other" || contains(form, "$item")) {
      for (const std::string_view other : near(k, form != "$other"))
        all.push_back(replaced(std::string(form), form == "$other" ? form : "$item", other));
    } else {
      all.emplace_back(form);
      for (std::size_t n = 0; n < parts.size(); ++n)
        all[0] = replaced(all[0], formatted("${}", n), parts[n]);
    }
    return all;
  }

  std::vector<Token> tokens_;
  std::vector<std::size_t> lines_;  ///< Of each token, from 0.
  std::set<Token> not_variables_;
  std::set<Token> indices_;
  std::set<std::size_t> type_brackets_;
};

/// One replacement, or two in the order of the code.
struct Plan {
  int cost;
  std::vector<const Replacement*> parts;
};

std::vector<Plan> plans_of(std::span<const Replacement> all) {
  constexpr int cost_of_a_pair = 3;
  std::vector<Plan> plans;
  for (const Replacement& one : all) {
    plans.push_back({one.cost, {&one}});
    // The two choices of a move are written alike, and so are often wrong alike.
    for (const Replacement* twin = &one + 1;
         one.cost <= 1 && twin < all.data() + all.size() && twin->line <= one.line + 8; ++twin) {
      if (twin->from == one.from && twin->to == one.to && twin->cost == one.cost)
        plans.push_back(
            {twin->line == one.line ? cost_of_a_pair : 2 * cost_of_a_pair + 1, {&one, twin}});
    }
  }
  std::stable_sort(plans.begin(), plans.end(), [](const Plan& a, const Plan& b) {
    return std::pair(a.cost, a.parts[0]->line) < std::pair(b.cost, b.parts[0]->line);
  });
  plans.resize(std::min(plans.size(), most_edits));
  return plans;
}

}  // namespace

std::vector<Edit> edits_of(std::string_view text, Syntax syntax, bool has_large_numbers) {
  const Matcher matcher(text, syntax);
  std::vector<Replacement> all;
  for (const EditKind& kind : edit_kinds()) {
    if (kind.only.value_or(syntax) == syntax && (kind.cost > 0 || has_large_numbers))
      matcher.add_replacements(kind, all);
  }
  const auto line_of = [](std::string_view code, std::size_t line) {
    const std::string_view whole = parts_of(code, "\n")[line];
    return std::string(whole.substr(0, whole.size() - (whole.ends_with('\r') ? 1 : 0)));
  };
  std::vector<Edit> edits;
  std::set<std::string> seen{std::string(text)};
  for (const Plan& plan : plans_of(all)) {
    Edit edit{{}, std::string(text)};
    std::for_each(plan.parts.rbegin(), plan.parts.rend(), [&](const auto* part) {
      edit.text.replace(static_cast<std::size_t>(part->from.data() - text.data()),
                        part->from.size(), part->to);
    });
    for (const std::size_t line : std::set{plan.parts.front()->line, plan.parts.back()->line})
      edit.changes.push_back({line + 1, line_of(text, line), line_of(edit.text, line)});
    if (seen.insert(edit.text).second) edits.push_back(std::move(edit));
  }
  return edits;
}

}  // namespace twoends::submission
