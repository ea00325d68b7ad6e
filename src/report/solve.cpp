#include "report/solve.hpp"

#include <array>
#include <charconv>
#include <twoends/error.hpp>

#include "base/names.hpp"
#include "solver/limits.hpp"

namespace twoends::report {

namespace {

/// Nothing is solved unless everything can be.
void check_all(const input::Games& games, const Rules& rules, Method method) {
  for (std::size_t game = 0; game < games.size(); ++game) {
    try {
      solver::check_game(games[game].size(), rules, method);
    } catch (const Error& error) {
      if (games.size() == 1) throw;
      throw Error(error.code(), formatted("game {}: {}", game + 1, error.what()));
    }
  }
}

constexpr std::size_t fewest_together = 8;

/// How many games from this one on can go to solve_many(): they have one length, and no gaps.
std::size_t alike_from(const input::Games& games, std::size_t first) {
  constexpr std::size_t most_items = 1 << 16;  // So that results appear steadily.
  const auto [begin, size] = games.spans[first];
  std::size_t count = 1;
  while (first + count < games.size() && count * size < most_items &&
         games.spans[first + count].size == size &&
         games.spans[first + count].begin == begin + count * size)
    ++count;
  return count;
}

}  // namespace

void solve_games(const input::Games& games, const SolveRequest& request,
                 const std::function<void(std::size_t game, const Solution& solution)>& visit) {
  check_all(games, request.rules, request.options.method);
  std::size_t game = 0;
  std::size_t count = 1;
  Options options = request.options;
  if (options.progress) {
    options.progress = [&](double fraction) {
      return request.options.progress(
          (static_cast<double>(game) + fraction * static_cast<double>(count)) /
          static_cast<double>(games.size()));
    };
  }
  for (; game < games.size(); game += count) {
    const Items items = games[game];
    const bool with_line = items.size() <= request.longest_with_line;
    count = with_line ? 1 : alike_from(games, game);
    if (count < fewest_together) {
      count = 1;
      visit(game, with_line ? best_line(items, request.rules, options)
                            : Solution{solve(items, request.rules, options)});
      continue;
    }
    std::size_t next = game;
    for (const Scores& scores :
         solve_many({items.data(), count * items.size()}, items.size(), request.rules, options))
      visit(next++, {scores});
  }
}

void append_json(std::string& out, const Scores& scores, const Line* line,
                 const std::vector<Choice>* first_moves) {
  std::array<char, 128> start;  // Enough for three numbers of 20 characters.
  char* end = start.data();
  const auto put = [&](std::string_view key, Item value) {
    end = std::copy(key.begin(), key.end(), end);
    end = std::to_chars(end, end + 20, value).ptr;
  };
  put(R"({"first":)", scores.first);
  put(R"(,"second":)", scores.second);
  put(R"(,"margin":)", scores.margin());
  out.append(start.data(), end).append(R"(,"winner":")").append(name_of(scores.winner())) += '"';
  if (line != nullptr) out.append(R"(,"line":")").append(to_string(*line)).append("\"");
  if (first_moves != nullptr) {
    out.append(R"(,"choices":[)");
    for (const Choice& choice : *first_moves) {
      out += formatted(R"({}{{"move":"{}","first":{},"second":{}}})",
                       &choice == first_moves->data() ? "" : ",", to_string(choice.move),
                       choice.scores.first, choice.scores.second);
    }
    out += ']';
  }
  out.append("}\n");
}

}  // namespace twoends::report
