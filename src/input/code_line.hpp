// The little that the reader must know of code: where it would compute with a list.
#pragma once

#include <cstdint>
#include <optional>

#include "input/list_body.hpp"

namespace twoends::input {

/// Follows one line.
class CodeLine {
 public:
  /// What a bracket does, by what stands straight before it.
  enum class Use : std::uint8_t {
    list,
    call,   ///< range(1, 5), but not listOf(1, 5), whose arguments are the items.
    macro,  ///< vec![5; 4]
    index,  ///< f(a)[0]
  };

  [[nodiscard]] Use use_of(const Token& bracket) const;

  /// `nested` says that a ] would close a list of lists.
  void pass(const Token& token, bool nested);
  void pass(const Token& bracket, const ListBody& body, bool is_game);

  /// Where a list is first an operand, as in [1, 5] * 3 or a + [1, 5].
  [[nodiscard]] std::optional<Place> operation() const { return operation_; }

 private:
  enum class Last : std::uint8_t { other, number, name, macro, parenthesis, tuple, list, sign };

  static Last after_word(std::string_view word);

  Last last_ = Last::other;
  std::optional<Place> operation_;
  bool starred_ = false;  ///< Then another * closes an emphasis or a comment.
};

}  // namespace twoends::input
