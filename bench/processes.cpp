// Whole programs, from start to exit, on files in the page cache.
#include <fcntl.h>
#include <fmt/os.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "measure.hpp"
#include "sections.hpp"

namespace twoends::bench {
namespace {

constexpr const char* input = "bench-input.txt";
constexpr const char* output = "bench-output.txt";

void write_games(std::size_t games, std::size_t length, std::int64_t low, std::int64_t high,
                 bool counted = false) {
  std::mt19937_64 random(length);
  std::uniform_int_distribution item(low, high);
  fmt::ostream file = fmt::output_file(input);
  if (counted) file.print("{}\n", length);
  for (std::size_t i = 1; i <= games * length; ++i) {
    file.print("{}{}", item(random), i % length == 0 ? '\n' : ' ');
  }
}

class Program {
 public:
  Program(std::initializer_list<const char*> words) : words_(words) { words_.push_back(nullptr); }

  /// Runs it with its output in a file.
  void run() {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, output, O_WRONLY | O_CREAT | O_EXCL, 0644);
    posix_spawn_file_actions_addopen(&files, 2, "/dev/null", O_WRONLY, 0);
    std::filesystem::remove(output);
    pid_t child = 0;
    int status =
        posix_spawn(&child, words_[0], &files, nullptr, const_cast<char**>(words_.data()), environ);
    posix_spawn_file_actions_destroy(&files);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
      throw std::runtime_error(fmt::format("{} failed", words_[0]));
    }
    mebibytes_ = static_cast<double>(usage.ru_maxrss) / 1024;
  }

  /// Runs it, and returns the first number of its output.
  std::int64_t operator()() {
    run();
    std::string line;
    std::getline(std::ifstream(output), line);
    return std::stoll(line.substr(line.find_first_of("-0123456789")));
  }

  [[nodiscard]] double mebibytes() const { return mebibytes_; }

 private:
  std::vector<const char*> words_;
  double mebibytes_ = 0;
};

void one_large_game() {
  write_games(1, 10'000'000, -1'000'000'000, 1'000'000'000);
  // Text puts the winner's score first, so the race would compare the wrong scores without JSON.
  Program ours{"../twoends", "solve", "--json", "-f", input};
  Program plain{"./from_chars", input};
  const auto times = race(15, {std::ref(ours), std::ref(plain)});
  report_at_least("10^7 random items from a file, against `from_chars` and the stack",
                  against(times[0], times[1]), times[1] / times[0], 3);
  report_at_most("The same, peak memory",
                 fmt::format("{:.0f} MiB against {:.0f} MiB", ours.mebibytes(), plain.mebibytes()),
                 ours.mebibytes() / plain.mebibytes(), 1);
}

void many_small_games() {
  write_games(1'000'000, 20, 0, 10'000'000);
  const auto times =
      race(5, {Program{"../twoends", "solve", "--json", "-f", input}, Program{"./batch", input}});
  report_at_least("10^6 games of 20 items to JSON, against a one-row table program",
                  against(times[0], times[1]), times[1] / times[0], 2.5);
}

void as_a_judge() {
  const Program ours{"../twoends", "judge", "cses-1097", "-f", input};
  for (const std::size_t length : {3U, 5000U}) {
    write_games(1, length, -1'000'000'000, 1'000'000'000, true);
    const auto times = race(300, {ours, Program{"./from_chars", input, "counted"}});
    report_at_least(
        fmt::format("`judge cses-1097`, {} items, against `from_chars` and the stack", length),
        against(times[0], times[1]), times[1] / times[0], 1);
  }
  write_games(1, 10'000'000, -1'000'000'000, 1'000'000'000, true);
  const auto times = race(15, {ours, Program{"../twoends", "solve", "--json", "-f", input}});
  report_at_most("The same, 10^7 items, time over `solve`'s", against(times[0], times[1]),
                 times[0] / times[1], 1.25);
}

void two_threads() {
  write_games(1, 150'001, 1, 10'000);
  const auto with = [](const char* threads) {
    return Program{"../twoends", "solve", "--second", "greedy", "--json",
                   "--threads",  threads, "-f",       input};
  };
  const auto times = race(11, {with("2"), with("1")});
  report_at_least("150,001 items against greedy, two threads against one",
                  against(times[0], times[1]), times[1] / times[0], 1.7);
}

void line_against_greedy(std::size_t length, int limit) {
  write_games(1, length, 1, 1'000'000'000);
  Program ours{"../twoends", "solve", "--second", "greedy", "--moves", "--json", "-f", input};
  const double time = best_times(1, {std::ref(ours)})[0];
  report(fmt::format("{} items against greedy with the line, 64-bit lanes", length),
         fmt::format("{}, {:.0f} MiB", duration(time), ours.mebibytes()), "",
         fmt::format("< {} MiB{}", limit, ours.mebibytes() < limit ? "" : ", missed"));
}

void long_review() {
  constexpr std::size_t length = 1'000'000;
  write_games(1, length, 1, 1'000'000'000);
  fmt::output_file("bench-line.txt").print("{}\n", std::string(length, 'L'));
  Program json{"../twoends", "review", "--line", "@bench-line.txt", "-f", input, "--json"};
  Program text{"../twoends", "review", "--line", "@bench-line.txt", "-f", input};
  json.run();
  text.run();
  std::filesystem::remove("bench-line.txt");
  report_at_most("`review --json` on 10^6 moves, peak memory over the text form's",
                 fmt::format("{:.0f} MiB against {:.0f} MiB", json.mebibytes(), text.mebibytes()),
                 json.mebibytes() / text.mebibytes(), 1.5);
}

}  // namespace

void measure_processes() {
  heading("Whole processes");
  one_large_game();
  many_small_games();
  as_a_judge();
  two_threads();
  long_review();
  line_against_greedy(150'001, 64);
  line_against_greedy(1'000'000, 256);
  std::filesystem::remove(input);
  std::filesystem::remove(output);
}

}  // namespace twoends::bench
