// Finding a function in the source of a language with braces. It reads tokens and not syntax, which
// is enough for a solution, and the compiler checks the call that is made from it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "submission/tokens.hpp"
#include "text/text.hpp"

namespace twoends::submission {

/// What `high` is for a function of (items, low, high): n - 1, or n.
enum class RangeEnd : std::uint8_t { last, past_last };

struct Function {
  std::string name;
  std::vector<std::string> scope{};  ///< The classes and namespaces around it, from the outside in.
  std::string_view before{};  ///< From the start of its declaration to its name or qualifier.
  std::vector<std::string_view> parameters{};  ///< But for `self` and those with a default.
  bool takes_self = false;

  [[nodiscard]] bool count_comes_first() const;
  [[nodiscard]] bool takes_range() const;
  [[nodiscard]] std::string_view items_parameter() const {
    return parameters[count_comes_first() ? 1 : 0];
  }

  /// "items", "items, count", "count, items" or "items, 0, count - 1".
  [[nodiscard]] std::string arguments(const std::string& items, const std::string& count,
                                      RangeEnd end) const;
};

/// It views the text, which must outlive it and the functions that it finds.
class SourceCode {
 public:
  explicit SourceCode(std::string_view text, Syntax syntax = Syntax::c)
      : text_(text), tokens_(tokens_in(text, syntax)) {}

  /// Where these tokens first follow one another, outside comments and strings.
  [[nodiscard]] std::optional<std::size_t> find(
      std::initializer_list<std::string_view> tokens) const;
  [[nodiscard]] bool has(std::initializer_list<std::string_view> tokens) const {
    return find(tokens).has_value();
  }

  /// The first definition with one of the names that takes the items, or else the first of all.
  [[nodiscard]] std::optional<Function> function(std::span<const std::string> names) const;

  /// The classes and the like that no other one holds, each with whether it is `public`.
  [[nodiscard]] std::vector<std::pair<std::string, bool>> outer_classes() const;

 private:
  template <class Visit>
  void for_each_token(const Visit& visit) const;
  [[nodiscard]] std::string_view at(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index] : "";
  }
  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const;
  [[nodiscard]] std::string scope_opened_by(std::size_t statement, std::size_t brace) const;
  [[nodiscard]] std::size_t start_of_parameters(std::size_t name) const;
  bool read_parameters(std::size_t name, Function& function) const;

  std::string_view text_;
  std::vector<std::string_view> tokens_;
};

}  // namespace twoends::submission
