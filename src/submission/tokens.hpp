// Source code as tokens, in any of the languages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twoends::submission {

/// C++ counts as C, and TypeScript as JavaScript.
enum class Syntax : std::uint8_t { python, java, c, javascript, go, rust };

using Token = std::string_view;

/// The words, numbers and operators, as views of the text. Comments, strings, patterns and
/// directives are left out, but `with_macros`, the lines of #define are not.
std::vector<Token> tokens_in(std::string_view text, Syntax syntax = Syntax::c,
                             bool with_macros = false);

bool is_name(Token token);

/// In lower case and with no underscores, so that canWin and can_win are the same.
std::string spelling_of(Token name);

/// 1 for an opening bracket, -1 for a closing one, and otherwise 0.
int bracket_step(Token token);

}  // namespace twoends::submission
