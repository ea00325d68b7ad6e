#include "input/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace twoends::input {
namespace {

struct NumberLine {
  Place place;
  std::size_t begin;  ///< The index of its first number.
  std::size_t width;
};

template <class Visit>
void for_each_line(const BareLines& lines, const Visit& visit) {
  std::size_t begin = 0;
  for (const LineRun& run : lines.runs) {
    for (std::uint32_t i = 0; i < run.lines; ++i, begin += run.width) {
      visit(NumberLine{{run.place.line + i, run.place.column}, begin, run.width});
    }
  }
}

/// `guessed` makes it stricter, since the guess rested on a count that stood alone on its line.
void add_counted(BareLines& lines, bool guessed) {
  Games& games = lines.games;
  const auto misfit = [&](Place place, const std::string& cause) {
    return InputError(place, cause,
                      guessed ? std::vector{Layout::single, Layout::rows} : std::vector<Layout>{});
  };
  std::size_t next_count = 0;
  Place last_count;
  bool closed = false;
  for_each_line(lines, [&](const NumberLine& line) {
    if (line.begin + line.width <= next_count) return;
    if (closed) throw misfit(line.place, "numbers follow the closing count of 0");
    if (line.begin != next_count) {
      throw misfit(last_count,
                   fmt::format("the count says {}, but line {} has more items than that",
                               games[games.size() - 1].size(), line.place.line));
    }
    if (guessed && line.width != 1) {
      throw misfit(line.place, "the counts do not fit: a count should stand alone on this line");
    }
    const Item count = games.numbers[line.begin];
    const std::size_t following = games.numbers.size() - line.begin - 1;
    if (count < 0 || count > static_cast<Item>(following)) {
      throw misfit(line.place,
                   fmt::format("the count says {}, but {} items follow", count, following));
    }
    closed = count == 0;
    if (!closed) games.add(line.begin + 1, static_cast<std::size_t>(count), line.place);
    next_count = line.begin + 1 + static_cast<std::size_t>(count);
    last_count = line.place;
    if (next_count < line.begin + line.width) {
      throw misfit(line.place, fmt::format("the count says {}, but {} items follow on its line",
                                           count, line.width - 1));
    }
  });
}

bool every_line_is_counted(const BareLines& lines) {
  const ItemBuffer& numbers = lines.games.numbers;
  bool counted = lines.runs.end()[-1].width == 1;
  for_each_line(lines, [&](const NumberLine& line) {
    counted = counted && numbers[line.begin] == static_cast<Item>(line.width - 1);
  });
  return counted;
}

/// For an input of several lines.
Layout guess(const BareLines& lines) {
  const ItemBuffer& numbers = lines.games.numbers;
  std::uint32_t widest = 0;
  for (const LineRun& run : lines.runs) widest = std::max(widest, run.width);

  if (widest <= 2 && lines.comma_between_digits) {
    throw InputError(
        *lines.comma_between_digits,
        "this may be a decimal comma or a thousands mark: write plain whole numbers, or "
        "put each game in brackets",
        {Layout::rows, Layout::single});
  }
  if (widest == 1) {
    if (numbers[0] != static_cast<Item>(numbers.size() - 1)) return Layout::single;
    // "1" over one more line is how every judge writes a game of one item.
    if (numbers.size() == 2) return Layout::counted;
    throw InputError(lines.runs[0].place, fmt::format("is {} a count or an item?", numbers[0]),
                     {Layout::counted, Layout::single});
  }
  return lines.runs[0].width == 1 || every_line_is_counted(lines) ? Layout::counted : Layout::rows;
}

const char* layout_note(Layout layout) {
  if (layout == Layout::rows) return "read a game from each line";
  if (layout == Layout::single) return "read all the lines as one game";
  return "read each game as a count and then its items";
}

}  // namespace

Games lay_out(BareLines lines, std::optional<Layout> layout) {
  Games& games = lines.games;
  if (lines.runs.size() == 0) return std::move(games);
  const bool guessed = !layout && (lines.runs.size() > 1 || lines.runs[0].lines > 1);
  if (guessed) {
    layout = games.guessed = guess(lines);
    games.notes.emplace_back(layout_note(*layout));
  }
  if (layout == Layout::counted) {
    add_counted(lines, guessed && lines.runs[0].width == 1);
  } else if (layout == Layout::rows) {
    for_each_line(lines,
                  [&](const NumberLine& line) { games.add(line.begin, line.width, line.place); });
  } else {
    games.add(0, games.numbers.size(), lines.runs[0].place);
  }
  return std::move(games);
}

}  // namespace twoends::input
