#include "cli/languages/build.hpp"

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
using stress::RunResult;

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
RunResult run_with_files(ProcessRunner& runner, const Command& command, std::string_view stem,
                         const stress::RunRequest& request) {
  if (stem.empty()) return runner.run(command, request.input, request.seconds);
  const fs::path in = fs::path(command.folder) / formatted("{}.in", stem);
  const fs::path out = fs::path(in).replace_extension(".out");
  fs::remove(in);
  fs::remove(out);
  write_new_file(in, request.input);
  RunResult run = runner.run(command, request.input, request.seconds);
  if (std::optional<std::string> answer = take_file(out)) {
    run.errors.insert(0, std::exchange(run.output, std::move(*answer)));
  }
  return run;
}

RunResult call_function(ProcessRunner& runner, const Command& command,
                        const stress::RunRequest& request, const Messages& messages) {
  constexpr double start_seconds = 30;
  RunResult start;
  if (request.fresh || !runner.has_driver(command)) {
    start = runner.start_driver(command, start_seconds);
    if (!runner.has_driver(command)) {
      start.errors = messages.in_users_terms(std::move(start.errors));
      throw failure_of(start, "fails before its function is called");
    }
  }
  RunResult run = runner.ask_driver(problems::as_bare_lines(request.input), request.seconds);
  run.errors.insert(0, start.errors);
  run.start_seconds = start.seconds;
  return run;
}

/// Lays out the recipe's files afresh, and runs its compiler.
RunResult compile(const Recipe& recipe, const fs::path& file, const BuildContext& context) {
  const fs::path sources = context.folder / "src";
  for (const char* const name : {"src", "out", "run"}) {
    remove_all(context.folder / name);
    create_directory(context.folder / name);
  }
  const auto write = [&](const fs::path& name, std::string_view text) {
    create_directories((sources / name).parent_path());
    write_new_file(sources / name, text);
  };
  for (const auto& [name, text] : recipe.files) write(name, text);
  write(recipe.package / recipe.copy, recipe.prefix + recipe.text);
  link_entries(absolute(file).parent_path(), sources / recipe.package);
  RunResult run =
      context.runner.run({recipe.compile, sources, !recipe.run[0].empty()}, "", build_seconds);
  if (recipe.shows_failure != nullptr && !run.errors.empty())
    run.status = recipe.shows_failure(run.errors) ? 1 : 0;
  return run;
}

stress::Program program_of(const Recipe& recipe, const RunResult& compiled,
                           const Messages& messages, bool is_function,
                           const BuildContext& context) {
  const auto command_of = [&](Words words) {
    if (words[0].empty()) words[0] = compiled.output;
    return Command{std::move(words), context.folder / "run"};
  };
  const auto run = [&runner = context.runner, plain = command_of(recipe.run),
                    traced = command_of(recipe.trace.empty() ? recipe.run : recipe.trace),
                    stem = context.problem.environment.files, is_function,
                    messages](const stress::RunRequest& request) {
    const Command& command = request.traced ? traced : plain;
    RunResult result = is_function ? call_function(runner, command, request, messages)
                                   : run_with_files(runner, command, stem, request);
    result.errors = messages.in_users_terms(std::move(result.errors));
    if (request.traced) result.trace = take_file(fs::path(plain.folder) / "cells.txt").value_or("");
    return result;
  };
  return {run, is_function, messages.warnings(compiled.errors)};
}

/// Whether a file defines a problem's function, and has no way to read a game or print an answer.
bool is_bare_function(const fs::path& file) {
  std::error_code ignored;
  if (language_of(file) == nullptr || !is_regular_file(file, ignored)) return false;
  const std::string text = read_text(file);
  return std::ranges::any_of(problems::custom_problem({}).functions,
                             [&](const std::string& name) { return contains(text, name); }) &&
         !contains_any(text, {"input(", "stdin", "Stdin", "System.in", "scanf", "cin", "open(",
                              "read", "Scan", "argv"});
}

}  // namespace

stress::Program program_from_file(const std::string& file, const BuildContext& context) {
  const Language* const language = language_of(file);
  if (language == nullptr) throw unknown_language();
  const std::string text = read_text(file);
  const submission::SourceCode code(text);
  const Source source{
      text, code,
      context.problem.input == problems::InputForm::list ? context.problem.functions : Words{},
      context.problem.environment.sanitized};
  const std::vector<Recipe> recipes = language->recipes(source);
  std::optional<Unusable> first_failure;
  for (const Recipe& recipe : recipes) {
    const Messages messages{file, context.folder, recipe.package / recipe.copy, recipe.prefix,
                            text};
    RunResult compiled = compile(recipe, file, context);
    if (compiled.succeeded()) {
      stress::Program program =
          program_of(recipe, compiled, messages, !source.is_program(), context);
      program.cell_print = language->cell_print;
      return program;
    }
    compiled.errors = messages.in_users_terms(std::move(compiled.errors));
    if (!first_failure) first_failure = failure_of(compiled, "does not compile");
  }
  if (recipes[0].explain_failure != nullptr) recipes[0].explain_failure(source, context.runner);
  throw Unusable(*first_failure);
}

stress::Program program_from_command(Words words, const BuildContext& context) {
  for (const std::string& word : words) {
    for (const std::string& file : {word, word + ".java"}) {
      if (!is_bare_function(file)) continue;
      throw UsageError(printable(formatted(
          "{0} has a function, but reads no input: give it with --solution {0}, and not after --",
          file)));
    }
  }
  const std::string_view stem = context.problem.environment.files;
  Command command{std::move(words)};
  if (!stem.empty()) {  // Its files must not touch the user's, so it runs among links to those.
    command.folder = context.folder;
    link_entries(".", context.folder);
    for (std::string& word : command.words) {
      if (word.starts_with("../")) word = fs::absolute(word);
    }
  }
  return {[&runner = context.runner, command, stem](const stress::RunRequest& request) {
    return run_with_files(runner, command, stem, request);
  }};
}

}  // namespace twoends::cli
