#include "input/layout.hpp"

#include <algorithm>
#include <utility>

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

/// In a guess, the counts must look alike: all alone on their lines, or none.
void add_counted(BareLines& lines, bool with_total, bool is_guess) {
  Games& games = lines.games;
  std::size_t next_count = with_total ? 1 : 0;
  Place last_count;
  std::optional<bool> alone;
  bool closed = false;
  for_each_line(lines, [&](const NumberLine& line) {
    if (line.begin + line.width <= next_count) return;
    if (closed) throw InputError(line.place, "numbers follow the closing count of 0");
    if (line.begin != next_count) {
      if (games.size() == 0)
        throw InputError(line.place, "the number of games must stand alone on its line");
      throw InputError(last_count,
                       formatted("the count says {}, but line {} has more items than that",
                                 games[games.size() - 1].size(), line.place.line));
    }
    const Item count = games.numbers[line.begin];
    if (is_guess && count != 0 && std::exchange(alone, line.width == 1) == (line.width != 1)) {
      throw InputError(line.place, "the counts do not fit: only some stand alone on their lines");
    }
    const std::size_t following = games.numbers.size() - line.begin - 1;
    if (count < 0 || count > static_cast<Item>(following)) {
      throw InputError(line.place,
                       formatted("the count says {}, but {} items follow", count, following));
    }
    closed = count == 0 && !with_total;
    if (!closed) games.add(line.begin + 1, static_cast<std::size_t>(count), line.place);
    next_count = line.begin + 1 + static_cast<std::size_t>(count);
    last_count = line.place;
    if (next_count < line.begin + line.width) {
      throw InputError(line.place, formatted("the count says {}, but {} items follow on its line",
                                             count, line.width - 1));
    }
  });
  if (with_total && std::cmp_not_equal(games.numbers[0], games.size())) {
    throw InputError(lines.runs[0].place, formatted("the number of games is {}, but {} follow",
                                                    games.numbers[0], games.size()));
  }
  if (games.size() == 0)
    throw InputError(lines.runs[0].place, "the count is 0, so there is no game");
}

/// Divides the numbers into games, or says why they do not fit the layout.
std::optional<InputError> misfit(BareLines& lines, Layout layout, bool is_guess = false) {
  Games& games = lines.games;
  games.spans.resize(0);
  try {
    if (layout == Layout::single) {
      games.add(0, games.numbers.size(), lines.runs[0].place);
    } else if (layout != Layout::rows) {
      add_counted(lines, layout == Layout::tests, is_guess);
    } else if (lines.empty_first_cell) {
      throw InputError(*lines.empty_first_cell,
                       "an empty cell starts this line: fill it, or if the first column is an "
                       "index, remove that");
    } else {
      for_each_line(lines,
                    [&](const NumberLine& line) { games.add(line.begin, line.width, line.place); });
    }
  } catch (const InputError& error) {
    return error;
  }
  return std::nullopt;
}

/// The error, with those of the layouts that would read the lines.
InputError with_choice(InputError error, BareLines& lines, std::initializer_list<Layout> layouts) {
  for (const Layout layout : layouts) {
    if (!misfit(lines, layout)) error.offer({layout, lines.games.summary()});
  }
  return error;
}

/// Whether the table looks as pandas and R save it: its lines start 0, 1, 2 or 1, 2, 3, or its
/// heading leaves the corner empty. A first line that is one short is a heading of numbers.
bool has_index_column(const BareLines& lines) {
  const LineRun& last = lines.runs.end()[-1];
  const std::size_t heading = lines.runs[0].width + 1 == last.width ? last.width - 1 : 0;
  const Item first = lines.games.numbers[heading];
  const bool from_start = first == 0 || first == 1;
  const bool headed = lines.titled || heading > 0;
  if (last.width == 1 || !(headed || from_start)) return false;
  Item rows = 0;
  bool is_table = true;
  bool counts_up = true;
  for_each_line(lines, [&](const NumberLine& line) {
    if (line.begin < heading) return;
    is_table = is_table && line.width == last.width;
    counts_up = counts_up && lines.games.numbers[line.begin] == first + rows;
    ++rows;
  });
  const bool corner =
      lines.empty_corner || (heading > 0 && lines.runs[0].place.column > last.place.column + 1);
  if (!is_table || rows == 1) return is_table && corner && from_start;
  return corner || (counts_up && (rows > 2 || first == 0 || (headed && from_start)));
}

/// Whether several lines could be a column of numbers such as 12 500.
bool may_have_spaced_thousands(const BareLines& lines) {
  bool fits = lines.games.numbers.size() > 2;
  for_each_line(lines, [&](const NumberLine& line) {
    const Item* const parts = lines.games.numbers.data() + line.begin;
    fits = fits && parts[0] > -1000 && parts[0] < 1000 &&
           (line.width == 1 || (parts[0] != 0 && parts[1] >= 100 && parts[1] < 1000));
  });
  return fits;
}

/// Throws if the shape of the lines makes their plain reading doubtful.
void check_shape(BareLines& lines, Layout plain, std::uint32_t widest) {
  const auto refuse = [&](Place place, const char* cause) {
    throw with_choice({place, cause}, lines, {plain});
  };
  if (has_index_column(lines))
    refuse(lines.runs[0].place, "the first column may be an index: save the table without it");
  if (widest == 2 && lines.comma_between_digits && lines.games.numbers.size() > 2) {
    throw with_choice(
        {*lines.comma_between_digits,
         "this may be a decimal comma or a thousands mark: write plain whole numbers, or "
         "put each game in brackets"},
        lines, {Layout::rows, Layout::single});
  }
  if (lines.open_comma && (lines.runs.size() > 1 || lines.runs[0].lines > 1)) {
    throw with_choice({*lines.open_comma, "after this comma, the next line may be the same game"},
                      lines, {Layout::single, Layout::rows});
  }
  if (lines.space_in_number)
    refuse(*lines.space_in_number,
           "this space may be a thousands mark or a missing comma: say which");
  if (widest == 2 && may_have_spaced_thousands(lines))
    refuse(lines.runs[0].place, "the gaps in this column may be thousands marks: remove them");
  if (lines.empty_by_tabs)
    refuse(*lines.empty_by_tabs, "this may be an empty cell: fill it or remove it");
  if (widest > 1) return;
  if (lines.empty_first_cell)
    refuse(*lines.empty_first_cell, "an empty cell starts this line: fill it or remove it");
  if (lines.blank_line &&
      lines.runs.size() < std::max<std::size_t>(lines.games.numbers.size(), 3)) {
    refuse(*lines.blank_line, "this line of the column may be an empty cell: fill it or remove it");
  }
}

struct Extent {
  std::size_t lines = 0;
  std::uint32_t widest = 0;
};

InputError ambiguous(BareLines& lines, Layout one, Layout other) {
  const std::string question = formatted("is {} {} or {}?", lines.games.numbers[0],
                                         one == Layout::tests ? "the number of games" : "a count",
                                         other == Layout::counted ? "a count" : "an item");
  return with_choice({lines.runs[0].place, question}, lines, {one, other});
}

/// A lone number over longer lines counts something.
Layout guess_from_lone_number(BareLines& lines, const Extent& extent) {
  const std::optional<InputError> not_tests = misfit(lines, Layout::tests, true);
  const std::optional<InputError> not_counted = misfit(lines, Layout::counted, true);
  if (!not_tests && !not_counted) throw ambiguous(lines, Layout::tests, Layout::counted);
  if (!not_tests) return Layout::tests;
  if (!not_counted) return Layout::counted;

  const bool two_alone = lines.runs[0].lines > 1;
  if (two_alone || lines.comma_between_digits) check_shape(lines, Layout::rows, extent.widest);
  InputError error = two_alone ? *not_tests : *not_counted;
  if (!two_alone && extent.lines > 2 && std::cmp_equal(lines.games.numbers[0] + 1, extent.lines)) {
    error = {lines.runs[0].place,
             "the counts do not fit: if this is the number of lines that follow, remove it"};
  }
  throw with_choice(error, lines, {Layout::counted, Layout::tests, Layout::single, Layout::rows});
}

Layout guess_for_column(BareLines& lines) {
  const std::size_t count = lines.games.numbers.size();
  if (!misfit(lines, Layout::counted, true) && lines.games.size() == 1) {
    if (count == 2) return Layout::counted;  // That is how every judge writes a game of one item.
    throw ambiguous(lines, Layout::counted, Layout::single);
  }
  if (count > 2 && !misfit(lines, Layout::tests, true))
    throw ambiguous(lines, Layout::tests, Layout::single);
  check_shape(lines, Layout::single, 1);
  return Layout::single;
}

Layout guess_for_rows(BareLines& lines, const Extent& extent) {
  if (extent.lines > 1 && !misfit(lines, Layout::counted, true)) {
    const bool closed = lines.runs.end()[-1].width == 1 && lines.games.numbers.end()[-1] == 0;
    if (closed && lines.games.size() + 1 == extent.lines) return Layout::counted;
    if (lines.games.size() == extent.lines) throw ambiguous(lines, Layout::counted, Layout::rows);
  }
  check_shape(lines, Layout::rows, extent.widest);
  return Layout::rows;
}

Layout guess(BareLines& lines) {
  Extent extent;
  for (const LineRun& run : lines.runs)
    extent = {extent.lines + run.lines, std::max(extent.widest, run.width)};
  if (extent.widest == 1) return guess_for_column(lines);
  return lines.runs[0].width == 1 ? guess_from_lone_number(lines, extent)
                                  : guess_for_rows(lines, extent);
}

}  // namespace

Games lay_out(BareLines lines, std::optional<Layout> layout) {
  constexpr std::array notes{"took a game from each line", "took all the lines as one game",
                             "took each game as a count and then its items",
                             "took the number of games, and then each as a count and its items"};
  Games& games = lines.games;
  if (lines.runs.size() == 0) return std::move(games);
  if (!layout) {
    layout = guess(lines);
    if (lines.runs.size() > 1 || lines.runs[0].lines > 1) {
      games.guessed = layout;
      games.notes.emplace_back(notes[static_cast<std::size_t>(*layout)]);
    }
  }
  if (std::optional<InputError> error = misfit(lines, *layout)) throw InputError(*error);
  return std::move(games);
}

}  // namespace twoends::input
