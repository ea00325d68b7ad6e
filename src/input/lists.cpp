#include "input/lists.hpp"

#include <algorithm>
#include <utility>

#include "input/statement.hpp"

namespace twoends::input {
namespace {

using Kind = Token::Kind;
using Use = CodeLine::Use;

InputError computed(Place place) {
  return {place, "this is code, which is not run: write out the items in brackets"};
}

}  // namespace

Token ListFinder::pull() { return looked_at_ ? *std::exchange(looked_at_, {}) : lexer_.next(); }

Token ListFinder::next() {
  const Token token = pull();
  const std::optional<Place> ellipsis = std::exchange(ellipsis_, {});
  if (token.kind == Kind::open) return open(token);  // After "...", that was Python's prompt.
  if (ellipsis) throw InputError(*ellipsis, "rows are left out here: print them all");
  pass_over(token);
  return token;
}

Token ListFinder::open(Token bracket) {
  // The lexer's own text is about to go stale.
  constexpr std::string_view brackets = "[{(";
  bracket.text = brackets.substr(brackets.find(bracket.text), 1);
  const bool is_tuple = bracket.text == "(";
  const bool is_square = bracket.text == "[";
  const Use use = line_.code.use_of(bracket);
  ItemBuffer& numbers = (is_tuple ? tuples_ : lists_).numbers;
  const std::size_t begin = numbers.size();
  ListBody body = read_list_body(lexer_, bracket, numbers);
  if (use == Use::macro && body.semicolon) body.fault = computed(bracket.place);
  if (body.last.place.line != bracket.place.line) end_line();
  const bool closed = body.last.kind == Kind::close;
  if (!closed) looked_at_ = body.last;
  if (is_square && body.last.kind == Kind::open) ++depth_;

  const bool is_quoted = (explanation_ && line_.letters) || (line_.output && lists_.size() > 0);
  const bool is_single = numbers.size() == begin + 1 && closed;
  const bool is_index = is_single && (is_tuple ? !body.separated : use == Use::index || is_label());
  const bool is_game = body.is_list && !is_quoted && !is_index && use != Use::call;
  line_.code.pass(bracket, body, is_game);
  line_.only_numbers = line_.only_numbers && is_index && !is_tuple;
  if (is_game) {
    keep(bracket, body, begin);
  } else {
    drop(bracket, body, use, numbers.size() > begin);
    numbers.resize(begin);
  }
  return bracket;
}

void ListFinder::keep(const Token& bracket, const ListBody& body, std::size_t begin) {
  const bool is_tuple = bracket.text == "(";
  if (body.fault && !is_tuple) throw InputError(*body.fault);
  if (is_tuple && !first_tuple_) first_tuple_ = bracket.place;
  if (!fault_if_no_list_) fault_if_no_list_ = body.fault;
  Games& games = is_tuple ? tuples_ : lists_;
  if (!body.fault) games.add(begin, games.numbers.size() - begin, bracket.place);
}

void ListFinder::drop(const Token& bracket, const ListBody& body, Use use, bool has_numbers) {
  has_call_ = has_call_ || use == Use::call;
  if (has_numbers && use == Use::call && !line_.number && !call_on_numbers_)
    call_on_numbers_ = bracket.place;
  if (has_numbers && !ignored_digit_) ignored_digit_ = bracket.place;
  line_.letters = line_.letters || body.words > 0;
  if (has_numbers || body.fault || body.separated || bracket.text != "[") return;
  if (!line_.empty_list) line_.empty_list = bracket.place;
  lists_.add(lists_.numbers.size(), 0, bracket.place);  // end_line() decides if it is a game.
}

/// Whether what follows shows that one number in brackets is no list: In [3]: or [4]int or [1] 1 5
/// or [0] * n.
bool ListFinder::is_label() {
  const Token& next = looked_at_.emplace(lexer_.next());
  return next.kind == Kind::colon || next.kind == Kind::number || next.kind == Kind::index ||
         next.text.starts_with('*') || (next.starts_with_letter() && !next.spaced);
}

void ListFinder::pass_over(const Token& token) {
  if (token.ends_line()) return end_line();
  line_.code.pass(token, depth_ > 0);
  if (token.kind == Kind::separator) return;
  if (token.text == "]" && depth_ > 0) --depth_;
  if (token.kind == Kind::word) {
    if (const std::optional<Section> section = section_headed_by(token.text)) {
      line_.output = section == Section::output;
      if (!line_.output) explanation_ = section == Section::prose && lists_.size() > 0;
    }
    if (depth_ > 0 && (token.text == "..." || token.text == "…")) ellipsis_ = token.place;
  }
  if (token.kind == Kind::number && !line_.number) line_.number = token.place;
  const bool numeric = token.kind == Kind::number && token.number.fault != Number::Fault::malformed;
  line_.only_numbers = line_.only_numbers && numeric;
  line_.letters = line_.letters || token.has_letter();
  if (!ignored_digit_ && token.text.find_first_of("0123456789") != std::string_view::npos) {
    ignored_digit_ = token.place;
  }
}

void ListFinder::end_line() {
  has_text_ = has_text_ || line_.letters;
  if (line_.only_numbers && !after_output_ && !line_of_numbers_) line_of_numbers_ = line_.number;
  if (line_.number || line_.letters) after_output_ = line_.output && !line_.number;
  if (line_.empty_list &&
      line_.letters) {  // Then [] was more likely a type or a field than a game.
    auto& spans = lists_.spans;
    const auto* const kept = std::remove_if(spans.begin() + line_.games_before, spans.end(),
                                            [](Games::Span span) { return span.size == 0; });
    spans.resize(static_cast<std::size_t>(kept - spans.begin()));
    if (!ignored_empty_list_) ignored_empty_list_ = line_.empty_list;
  }
  if (const std::optional<Place> operation = line_.code.operation()) {
    if (lists_.size() > line_.games_before) throw computed(*operation);
    fault_if_no_list_ = fault_if_no_list_.value_or(computed(*operation));
  }
  line_ = {.games_before = lists_.size()};
}

std::optional<Games> ListFinder::finish(bool has_bare_numbers) {
  while (next().kind != Kind::end) {
  }
  if (lists_.size() == 0 && !has_bare_numbers && !line_of_numbers_) {
    if (fault_if_no_list_) throw InputError(*fault_if_no_list_);
    if (call_on_numbers_ && tuples_.size() == 0) throw computed(*call_on_numbers_);
    lists_ = std::move(tuples_);
  } else if (tuples_.size() > 0 && !ignored_digit_) {
    ignored_digit_ = first_tuple_;
  }
  if (lists_.size() == 0) {
    if (ignored_empty_list_ && !ignored_digit_) {
      throw InputError(*ignored_empty_list_,
                       "no game: [] is the empty game only on a line without letters");
    }
    return std::nullopt;
  }
  if (line_of_numbers_) {
    throw InputError(*line_of_numbers_,
                     "bare numbers stand beside lists: put every game in brackets, or none");
  }
  note_what_was_ignored();
  return std::move(lists_);
}

void ListFinder::note_what_was_ignored() {
  if (has_call_) lists_.notes.emplace_back("code is not run: a list is read as it is written");
  if (ignored_digit_) {
    lists_.notes.push_back(located(*ignored_digit_, "other text is ignored, numbers too"));
  }
  if (lists_.notes.empty() && !ignored_empty_list_ && has_text_ && lists_.size() > 1)
    lists_.notes.emplace_back("other text is ignored");
  if (ignored_empty_list_) {
    lists_.notes.push_back(located(*ignored_empty_list_, "[] on a line with letters is ignored"));
  }
}

}  // namespace twoends::input
