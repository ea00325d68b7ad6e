#include "cli/toolchain/build.hpp"

#include <algorithm>
#include <utility>

#include "cli/status.hpp"
#include "cli/system/files.hpp"
#include "languages/messages.hpp"
#include "problems/forms.hpp"
#include "stress/driver_protocol.hpp"

namespace twoends::cli {
namespace {

namespace fs = std::filesystem;
using stress::RunResult;

constexpr double most_compiler_seconds = 120;

/// What a program wrote to a file, if it made one. The file is removed.
std::optional<std::string> take_file(const fs::path& path) {
  if (is_directory(path))
    throw Unusable(formatted("makes a folder named {}, where the judge wants a file",
                             path.filename().native()));
  std::optional<std::string> text = start_of(path, most_output);
  fs::remove(path);
  return text;
}

/// Java says when it takes this setting, so any command shows whether it is Java.
RunResult run_in_heap(ProcessRunner& runner, Command command, const stress::RunRequest& request) {
  if (request.heap_mebibytes == 0) return runner.run(command, request.input, request.seconds);
  command.variables["JAVA_TOOL_OPTIONS"] = formatted("-Xmx{}m", request.heap_mebibytes);
  RunResult run = runner.run(command, request.input, request.seconds);
  run.fits_heap = run.succeeded() && contains(run.errors, "JAVA_TOOL_OPTIONS");
  return run;
}

/// Runs a command that may read STEM.in and write STEM.out instead of its standard streams.
RunResult run_with_files(ProcessRunner& runner, const Command& command, std::string_view stem,
                         const stress::RunRequest& request) {
  if (stem.empty()) return run_in_heap(runner, command, request);
  const fs::path in = fs::path(command.folder) / formatted("{}.in", stem);
  const fs::path out = fs::path(in).replace_extension(".out");
  remove_all(in);
  remove_all(out);
  write_new_file(in, request.input);
  RunResult run = run_in_heap(runner, command, request);
  if (std::optional<std::string> answer = take_file(out)) {
    run.errors.insert(0, std::exchange(run.output, std::move(*answer)));
  }
  return run;
}

/// Builds a file and edited copies of it, each time in a folder of its own.
class Builder : public std::enable_shared_from_this<Builder> {
 public:
  Builder(std::string file, const Language& language, BuildContext context,
          submission::RangeEnd range_end)
      : file_(std::move(file)),
        language_(language),
        context_(std::move(context)),
        range_end_(range_end) {
    context_.folder /= range_end == submission::RangeEnd::last ? "last" : "past-last";
    create_directories(context_.folder);
    // Node looks for it in every folder above a script.
    std::error_code ignored;
    create_symlink(home_ / "node_modules", context_.folder / "node_modules", ignored);
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] double seconds() const { return seconds_; }
  [[nodiscard]] std::optional<submission::RangeEnd> range_end() const {
    const submission::SourceCode code(text_, language_.syntax);
    return range_end_for(code, source_of(text_, code).functions, range_end_);
  }

  stress::Program build(const std::string& text, bool adds_sanitizers = false) {
    const submission::SourceCode code(text, language_.syntax);
    Source source = source_of(text, code);
    source.sanitized = source.sanitized || adds_sanitizers;
    const std::vector<Recipe> recipes = language_.recipes(source);
    const fs::path folder = context_.folder / (form_.chosen() ? "edited" : "own");
    const auto messages = [&](const Recipe& recipe) {
      return Messages{file_, folder, recipe.package / recipe.copy, recipe.prefix, text};
    };
    try {
      const RunResult compiled = form_.compile(recipes.size(), [&](std::size_t form) {
        RunResult run = compile(recipes[form], folder);
        run.errors = messages(recipes[form]).in_users_terms(std::move(run.errors));
        check_address_space(run);
        if (is_confined()) check_for_refusal(run);
        return run;
      });
      const Recipe& recipe = recipes[*form_.chosen()];
      stress::Program program =
          program_of(recipe, sandbox_.for_program(folder, text != text_), messages(recipe));
      program.warnings = messages(recipe).warnings(compiled.errors);
      if (is_confined()) program.caveat = file_out_of_reach(text);
      return program;
    } catch (const Unusable& failure) {
      const auto ask = [&](const Words& words, const std::string& input) {
        const Command command = sandbox_.with_words(sandbox_.for_compiler(folder), words);
        return context_.runner.run(command, input, most_compiler_seconds).output;
      };
      if (!form_.chosen() && recipes[0].explain_failure != nullptr)
        recipes[0].explain_failure(source, failure.what(), ask);
      throw;
    }
  }

  /// Those that the compiler blames are left out, and the rest are built again.
  std::vector<stress::Program> build_many(std::span<const std::string> texts, bool for_crash) {
    std::vector<Copy> copies;
    const std::size_t count =
        std::min(texts.size(),
                 language_.first_copies * (std::exchange(built_many_, true) ? 3 : 1)) +
        1;
    for (std::size_t k = 0; k < count; ++k) {
      if (std::optional<Recipe> recipe = recipe_for(k + 1 < count ? texts[k] : text_))
        copies.push_back({copy_name(k), std::move(*recipe)});
    }
    const submission::SourceCode code(text_, language_.syntax);
    Source source = source_of(text_, code);
    source.sanitized = for_crash;
    source.is_lean = is_lean_;
    const fs::path folder = context_.folder / "copies";
    while (!copies.empty() && copies.back().name == copy_name(count - 1)) {
      Recipe recipe = copies.back().recipe;
      language_.add_copies(recipe, copies, source);
      const RunResult compiled = compile(recipe, folder);
      if (compiled.succeeded()) {
        const Command setting = sandbox_.for_program(folder, true);
        std::vector<stress::Program> programs(count);
        for (std::size_t k = 0; k < count; ++k) {
          if (std::ranges::count(copies, copy_name(k), &Copy::name) > 0)
            programs[k] = program_of(recipe, setting, {}, copy_name(k));
        }
        return programs;
      }
      std::vector<std::string_view> errors = parts_of(compiled.errors, "\n");
      std::erase_if(errors, [](std::string_view line) {
        return !contains_any(line, {"error", "required from"});
      });
      const auto is_blamed = [all = joined(errors, "\n")](const Copy& copy) {
        return contains_any(all, {copy.name + '.', copy.name + '/'});
      };
      if (std::erase_if(copies, is_blamed) == 0) break;
    }
    return std::exchange(is_lean_, false) ? build_many(texts, for_crash)
                                          : std::vector<stress::Program>();
  }

 private:
  /// The ways to run one program.
  struct Ways {
    Command plain;
    std::optional<Command> traced{};
    std::optional<Command> served{};
    std::string load{};  ///< What names it to a driver, if it is one of many copies.
  };

  static std::string copy_name(std::size_t number) { return formatted("twoends_copy_{}", number); }

  [[nodiscard]] bool is_confined() const { return context_.confined == Confined::everything; }

  [[nodiscard]] bool is_function() const {
    return context_.problem.input == problems::InputForm::list;
  }

  [[nodiscard]] Source source_of(std::string_view text, const submission::SourceCode& code) const {
    return {text, code, is_function() ? names_in(language_, context_.problem.functions) : Words{},
            context_.problem.environment.sanitized, range_end_};
  }

  [[nodiscard]] std::optional<Recipe> recipe_for(const std::string& text) const {
    try {
      const submission::SourceCode code(text, language_.syntax);
      const std::vector<Recipe> recipes = language_.recipes(source_of(text, code));
      const std::size_t form = *form_.chosen();
      return form < recipes.size() ? std::optional(recipes[form]) : std::nullopt;
    } catch (const Unusable&) {
      return std::nullopt;
    }
  }

  /// Lays out the recipe's files afresh, and runs its compiler.
  RunResult compile(const Recipe& recipe, const fs::path& folder) {
    const fs::path sources = folder / "src";
    remove_all(folder);
    for (const char* const name : {"out", "run"}) create_directories(folder / name);
    for (const auto& [name, text] : recipe.files) write_new_file(sources / name, text);
    write_new_file(sources / recipe.package / recipe.copy, recipe.prefix + recipe.text);
    for (const fs::path& helper : helpers_) {
      const fs::path copy = sources / recipe.package / helper;
      if (!exists(copy)) write_new_file(copy, start_of(home_ / helper, SIZE_MAX).value_or(""));
    }
    Command command = command_of(recipe, recipe.compile, sandbox_.for_compiler(folder));
    command.only_prints = true;
    RunResult run = context_.runner.run(command, "", most_compiler_seconds);
    // A linker would do this itself, but it may change no file's mode.
    for (const fs::directory_entry& made : fs::directory_iterator(folder / "out"))
      permissions(made, fs::perms::owner_all);
    if (recipe.shows_failure != nullptr && !run.errors.empty())
      run.status = recipe.shows_failure(run.errors) ? 1 : 0;
    seconds_ += run.seconds;
    return run;
  }

  [[nodiscard]] Command command_of(const Recipe& recipe, const Words& words, Command setting,
                                   std::string_view copy = "") const {
    for (const auto& [name, value] : recipe.variables)
      setting.variables[name] = replaced(value, "{copy}", copy);
    return sandbox_.with_words(std::move(setting), filled(words, recipe.parts, copy));
  }

  stress::Program program_of(const Recipe& recipe, const Command& setting, const Messages& messages,
                             std::string_view copy = "") {
    const auto in_mode = [&](const char* mode, std::string_view name) {
      return command_of(recipe, filled(recipe.run, {{"{mode}", {mode}}}, name), setting, name);
    };
    Ways ways{command_of(recipe, recipe.run, setting, copy)};
    if (recipe.run.front().starts_with("../") &&
        !exists(fs::path(ways.plain.folder) / ways.plain.words.front()))
      return {};
    if (recipe.traces) ways.traced = in_mode("trace", copy);
    if (recipe.serves && context_.problem.environment.files.empty())
      ways.served = in_mode("serve", "");
    ways.load = replaced(recipe.load, "{copy}", copy);
    const auto run = [self = shared_from_this(), ways,
                      messages](const stress::RunRequest& request) {
      return self->checked(self->run(ways, request, messages), messages);
    };
    return {run, is_function()};
  }

  /// The run with its errors in the user's terms. Throws Unusable if it was refused something.
  [[nodiscard]] RunResult checked(RunResult run, const Messages& messages) const {
    run.line = messages.line_in(run.errors);
    run.errors = messages.in_users_terms(std::move(run.errors));
    check_address_space(run);
    if (is_confined()) check_for_refusal(run);
    return unless_refused(std::move(run));
  }

  RunResult run(const Ways& ways, const stress::RunRequest& request, const Messages& messages) {
    constexpr std::size_t longest_served = 2000;
    const Command& command = request.traced ? ways.traced.value_or(ways.plain) : ways.plain;
    if (is_function())
      return ask_driver(command, ways.load, problems::as_bare_lines(request.input), request,
                        messages);
    const auto run_alone = [&] {
      empty_folder(command.folder);
      return run_with_files(context_.runner, command, context_.problem.environment.files, request);
    };
    if (!ways.served || request.fresh || request.traced || serving_works_ == false ||
        request.input.size() > longest_served)
      return run_alone();

    RunResult served = ask_driver(*ways.served, ways.load,
                                  replaced(request.input, "\n", "|") + '\n', request, messages);
    served.status = served.output.starts_with('0') ? served.status : 1;
    served.output.erase(0, 1);
    // A program may tell the difference, so the first answer is checked. So is each failure of the
    // user's own.
    if (serving_works_ && (served.succeeded() || !ways.load.empty())) return served;
    RunResult alone = run_alone();
    serving_works_ = alone.succeeded() == served.succeeded() &&
                     (!alone.succeeded() ||
                      problems::tokens_of(alone.output) == problems::tokens_of(served.output));
    return alone;
  }

  RunResult ask_driver(const Command& command, const std::string& load, const std::string& lines,
                       const stress::RunRequest& request, const Messages& messages) {
    constexpr double start_seconds = 30;
    ProcessRunner& runner = context_.runner;
    RunResult start;
    if (request.fresh || !runner.has_driver(command)) {
      empty_folder(command.folder);
      start = runner.start_driver(command, start_seconds);
      loaded_.clear();
    }
    if (load != loaded_ && runner.has_driver(command))
      start.seconds +=
          runner.ask_driver('@' + (loaded_ = load) + '\n', request.seconds + 1).seconds;
    if (!runner.has_driver(command))
      throw failure_of(checked(start, messages), "fails before its function is called");
    RunResult run = runner.ask_driver(lines, request.seconds);
    run.start_seconds = start.seconds;
    return run;
  }

  std::string file_;
  std::string text_ = valid_utf8(read_text(file_));  ///< Most compilers take nothing else.
  const Language& language_;
  BuildContext context_;
  submission::RangeEnd range_end_;
  fs::path home_ = fs::absolute(file_).parent_path();
  Paths helpers_ = helpers_of(file_, language_, context_.solutions).files;
  Sandbox sandbox_{context_.confined, language_, home_, context_.folder, context_.runner};
  stress::FormChoice form_;
  std::string loaded_;  ///< The copy that the running driver has.
  std::optional<bool> serving_works_;
  bool is_lean_ = language_.syntax == Syntax::c;
  bool built_many_ = false;
  double seconds_ = 0;
};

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

stress::Code code_from_file(const std::string& file, const Language& language,
                            const BuildContext& context, submission::RangeEnd range_end) {
  const auto builder = std::make_shared<Builder>(file, language, context, range_end);
  return {builder->text(),
          language.syntax,
          [builder](const std::string& text) { return builder->build(text); },
          [builder](std::span<const std::string> texts, bool for_crash) {
            try {
              return builder->build_many(texts, for_crash);
            } catch (const UsageError&) {  // It may need a tool that the file alone does not.
              return std::vector<stress::Program>();
            }
          },
          [builder] { return builder->seconds(); },
          builder->range_end(),
          language.most_copies,
          language.syntax == Syntax::c
              ? std::function([builder] { return builder->build(builder->text(), true); })
              : nullptr};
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
  Command command{std::move(words), "", judges_variables()};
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
