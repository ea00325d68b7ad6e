#include "cli/flags/game_flags.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <limits>

#include "cli/status.hpp"
#include "cli/system/files.hpp"
#include "cli/system/terminal.hpp"
#include "input/list_body.hpp"

namespace twoends::cli {
namespace {

/// Text around a list is ignored, and a line that starts with a word is a title. But a word that is
/// an argument of its own, and no label, was more likely meant as something else.
void note_stray_word(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word.find_first_of("=:") != std::string::npos) return;
  }
  for (const std::string& word : words) {
    std::error_code ignored;
    if (word.find_first_not_of("0123456789") == std::string::npos) continue;
    if (std::filesystem::is_regular_file(word, ignored)) {
      return note(formatted("to read the file {}, put -f before it", in_quotes(word)));
    }
    if (std::ranges::all_of(word, [](unsigned char letter) { return std::isalpha(letter) != 0; })) {
      return note(in_quotes(word) +
                  " is neither an item nor an option: options start with --, and a value with "
                  "spaces needs quotes");
    }
  }
}

}  // namespace

std::string text_of(const std::string& value) {
  return value.starts_with('@') ? read_text(value.substr(1)) : value;
}

std::vector<Item> read_items(std::string_view flag, const std::string& value) {
  input::ItemBuffer items;
  try {
    const std::string list = value.starts_with('[') ? value.substr(1) : value + "\n]";
    input::Lexer lexer(input::source_of(list));
    const input::ListBody body = input::read_list_body(lexer, {.text = "["}, items);
    if (body.fault) throw input::InputError(*body.fault);
    for (input::Token rest = lexer.next(); rest.kind != input::Token::Kind::end;
         rest = lexer.next()) {
      if (!rest.ends_line()) throw rest.not_an_item();
    }
  } catch (const input::InputError& error) {
    throw UsageError(formatted("{}, {}", flag, error.what()));
  }
  return {items.begin(), items.end()};
}

std::string with_advice(const input::InputError& error) {
  std::string words = error.what();
  for (const auto& [layout, games] : error.alternatives()) {
    words += formatted("\n  --layout {} reads {}", name_of(layout), games);
  }
  return words;
}

RuleFlags::RuleFlags(Arguments& arguments) {
  arguments.choice<Strategy>("--first", "The first player's strategy (default optimal)",
                             rules_.first);
  arguments.choice<Strategy>("--second", "The second player's strategy (default optimal)",
                             rules_.second);
  arguments.choice<End>("--tie", "Greedy's choice of equal ends (default right)", rules_.tie);
  arguments.flag("--ring", "The first move may take any item", ring_);
  arguments.count("--threads", "The most threads to use (default 0, for all)", 0U,
                  std::numeric_limits<unsigned>::max(), threads_);
}

Rules RuleFlags::rules() const {
  return {rules_.first, rules_.second, rules_.tie, ring_ ? Shape::ring : Shape::row};
}

std::string flags_for(const Rules& rules) {
  return formatted("{}{}{}{}", rules.first == Strategy::greedy ? "--first greedy " : "",
                   rules.second == Strategy::greedy ? "--second greedy " : "",
                   rules.tie == End::left ? "--tie left " : "",
                   rules.shape == Shape::ring ? "--ring " : "");
}

ItemFlags::ItemFlags(Arguments& arguments) : arguments_(arguments) {
  arguments.text("-f,--file", "FILE", "Read the items from a file (- for standard input)", file_);
  arguments.choice<input::Layout>("--layout", "What lines of bare numbers are (default: guess)",
                                  layout_);
}

std::string ItemFlags::joined_words() const {
  std::string joined;
  for (const std::string& word : arguments_.operands()) joined += word + ' ';
  for (const std::string& word : arguments_.after_dashes()) joined += word + ' ';
  return joined;
}

input::Games ItemFlags::read_games() const {
  const std::string words = joined_words();
  if (file_ && !words.empty()) throw UsageError("give the items as arguments or with -f, not both");
  note_stray_word(arguments_.operands());
  if (!given() && input_is_terminal()) note("type the items, and then Ctrl-D on a new line");
  input::Games games = input::read_games(
      input::Lexer(words.empty() ? open_source(file_.value_or("-")) : input::source_of(words)),
      layout_);
  if (games.guessed) games.notes.back() += formatted(" (--layout {})", name_of(*games.guessed));
  for (const std::string& message : games.notes) note(message);
  return games;
}

input::Games ItemFlags::read_one_game() const {
  input::Games games = read_games();
  if (games.size() != 1) {
    throw UsageError(formatted("this command takes one game, and the input has {}", games.size()));
  }
  return games;
}

}  // namespace twoends::cli
