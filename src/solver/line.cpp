#include <algorithm>
#include <charconv>
#include <twoends/error.hpp>
#include <twoends/line.hpp>

#include "solver/limits.hpp"

namespace twoends {

namespace {

/// A line may be written as a list.
std::string_view without_brackets(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t open = text.find_first_not_of(space);
  const std::size_t close = text.find_last_not_of(space);
  const bool is_list = open != close && text[open] == '[' && text[close] == ']';
  return is_list ? text.substr(open + 1, close - open - 1) : text;
}

}  // namespace

Move Move::open(std::size_t index) {
  if (index >= solver::max_items) {
    throw Error(ErrorCode::illegal_move,
                "move 1 (" + std::to_string(index) + ") is an index past the end of any ring");
  }
  Move move;
  move.code_ = static_cast<std::int32_t>(index);
  return move;
}

Line parse_line(std::string_view text) {
  Line line;
  const auto invalid = [&](const std::string& cause) {
    return Error(ErrorCode::invalid_argument, "move " + std::to_string(line.size() + 1) + cause);
  };
  text = without_brackets(text);
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end; ++at) {
    const char letter = *at;
    if (letter == 'L' || letter == 'l') {
      line.ends.push_back(End::left);
    } else if (letter == 'R' || letter == 'r') {
      line.ends.push_back(End::right);
    } else if (letter >= '0' && letter <= '9') {
      if (line.size() != 0) throw invalid(" is a number, but only a ring's first move is an index");
      std::size_t index = 0;
      const std::from_chars_result read = std::from_chars(at, end, index);
      if (read.ec != std::errc()) throw invalid(" is too large an index");
      line.opening = index;
      at = read.ptr -
           (read.ptr != end && *read.ptr == ']' && at != text.data() && at[-1] == '[' ? 0 : 1);
    } else if (letter == '[' && at + 1 != end && at[1] >= '0' && at[1] <= '9' &&
               std::find(at, end, ']') != end) {
      continue;  // Reports write an opening as [3].
    } else if (std::string_view(" ,\t\r\n\"'").find(letter) == std::string_view::npos) {
      const bool printable = letter > ' ' && letter <= '~';
      throw invalid((printable ? std::string(" (") + letter + ")" : "") + " is neither L nor R");
    }
  }
  return line;
}

std::string to_string(const Line& line) {
  std::string text = line.opening ? std::to_string(*line.opening) : "";
  text.reserve(text.size() + line.ends.size());
  for (const End end : line.ends) text += Move(end) == End::left ? 'L' : 'R';
  return text;
}

std::string to_string(Move move) {
  if (const auto opening = move.opening()) return std::to_string(*opening);
  return move == End::left ? "L" : "R";
}

}  // namespace twoends
