#include "cli/languages/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "cli/languages/messages.hpp"
#include "cli/status.hpp"
#include "cli/system/files.hpp"
#include "problems/forms.hpp"

namespace twoends::cli {
namespace {

namespace fs = std::filesystem;
using judge::Run;

constexpr double build_seconds = 120;

/// What a program wrote to a file, if it made one. The file is removed.
std::optional<std::string> take_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  std::string text(std::min<std::size_t>(file_size(path), most_output), 0);
  file.read(text.data(), std::ssize(text));
  fs::remove(path);
  return text;
}

/// Runs a command that may read STEM.in and write STEM.out instead of its standard streams.
Run run_with_files(ProcessRunner& runner, const Command& command, std::string_view stem,
                   const judge::Trial& trial) {
  if (stem.empty()) return runner.run(command, trial.input, trial.seconds);
  const fs::path in = fs::path(command.folder) / fmt::format("{}.in", stem);
  const fs::path out = fs::path(in).replace_extension(".out");
  fs::remove(in);
  fs::remove(out);
  write_new_file(in, trial.input);
  Run run = runner.run(command, command.only_prints ? "" : trial.input, trial.seconds);
  if (std::optional<std::string> answer = take_file(out)) {
    run.errors.insert(0, std::exchange(run.output, std::move(*answer)));
  }
  return run;
}

/// Lays out the recipe's files afresh, and runs its compiler.
Run compile(const Recipe& recipe, const fs::path& file, const Workplace& place) {
  const fs::path sources = place.folder / "src";
  for (const char* const name : {"src", "out", "run"}) {
    remove_all(place.folder / name);
    create_directory(place.folder / name);
  }
  const auto write = [&](const fs::path& name, std::string_view text) {
    create_directories((sources / name).parent_path());
    write_new_file(sources / name, text);
  };
  for (const auto& [name, text] : recipe.files) write(name, text);
  write(recipe.package / recipe.copy, recipe.prefix + recipe.text);
  link_entries(absolute(file).parent_path(), sources / recipe.package);
  Run run = place.runner.run({recipe.compile, sources, !recipe.run[0].empty()}, "", build_seconds);
  if (recipe.shows_failure != nullptr && !run.errors.empty())
    run.status = recipe.shows_failure(run.errors) ? 1 : 0;
  return run;
}

judge::Candidate candidate_of(const Recipe& recipe, const Run& compiled, const Messages& messages,
                              bool is_function, const Workplace& place) {
  const auto command_of = [&](Words words) {
    if (words[0].empty()) words[0] = compiled.output;
    return Command{std::move(words), place.folder / "run", is_function};
  };
  const auto run = [&runner = place.runner, plain = command_of(recipe.run),
                    traced = command_of(recipe.trace.empty() ? recipe.run : recipe.trace),
                    stem = is_function ? "games" : place.problem.environment.files,
                    messages](judge::Trial trial) {
    if (plain.only_prints) trial.input = judge::as_bare_lines(std::move(trial.input));
    Run result = run_with_files(runner, trial.traced ? traced : plain, stem, trial);
    result.errors = messages.in_users_terms(std::move(result.errors));
    if (trial.traced) result.trace = take_file(fs::path(plain.folder) / "cells.txt").value_or("");
    return result;
  };
  judge::Candidate candidate{run, is_function, messages.warnings(compiled.errors)};
  if (is_function) check_start(candidate);
  return candidate;
}

/// Whether a file defines a problem's function, and has no way to read a game or print an answer.
bool is_bare_function(const fs::path& file) {
  std::error_code ignored;
  if (language_of(file) == nullptr || !is_regular_file(file, ignored)) return false;
  const std::string text = read_text(file);
  const auto mentioned = [&](const std::string& word) {
    return text.find(word) != std::string::npos;
  };
  return std::ranges::any_of(judge::custom_problem({}).functions, mentioned) &&
         std::ranges::none_of(Words{"input(", "stdin", "Stdin", "System.in", "scanf", "cin",
                                    "open(", "read", "Scan", "argv"},
                              mentioned);
}

}  // namespace

judge::Candidate candidate_from_file(const std::string& file, const Workplace& place) {
  const Language* const language = language_of(file);
  if (language == nullptr) throw unknown_language();
  const std::string text = read_text(file);
  const judge::SourceCode code(text);
  const Source source{
      text, code, place.problem.input == judge::InputForm::list ? place.problem.functions : Words{},
      place.problem.environment.sanitized};
  const std::vector<Recipe> recipes = language->recipes(source);
  std::optional<Unusable> first_failure;
  for (const Recipe& recipe : recipes) {
    const Messages messages{file, place.folder, recipe.package / recipe.copy, recipe.prefix, text};
    Run compiled = compile(recipe, file, place);
    if (compiled.succeeded()) {
      judge::Candidate candidate =
          candidate_of(recipe, compiled, messages, !source.is_program(), place);
      candidate.cell_print = language->cell_print;
      return candidate;
    }
    compiled.errors = messages.in_users_terms(std::move(compiled.errors));
    if (!first_failure) first_failure = failure_of(compiled, "does not compile");
  }
  if (recipes[0].explain_failure != nullptr) recipes[0].explain_failure(source, place.runner);
  throw Unusable(*first_failure);
}

judge::Candidate candidate_from_command(Words words, const Workplace& place) {
  for (const std::string& word : words) {
    for (const std::string& file : {word, word + ".java"}) {
      if (!is_bare_function(file)) continue;
      throw UsageError(input::printable(fmt::format(
          "{0} has a function, but reads no input: give it with --solution {0}, and not after --",
          file)));
    }
  }
  const std::string_view stem = place.problem.environment.files;
  Command command{std::move(words)};
  if (!stem.empty()) {  // Its files must not touch the user's, so it runs among links to those.
    command.folder = place.folder;
    link_entries(".", place.folder);
    for (std::string& word : command.words) {
      if (word.starts_with("../")) word = fs::absolute(word);
    }
  }
  return {[&runner = place.runner, command, stem](const judge::Trial& trial) {
    return run_with_files(runner, command, stem, trial);
  }};
}

}  // namespace twoends::cli
