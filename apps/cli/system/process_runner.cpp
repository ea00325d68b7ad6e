#include "cli/system/process_runner.hpp"

#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <system_error>
#include <utility>

#include "cli/status.hpp"
#include "cli/system/descendants.hpp"
#include "cli/system/interruption.hpp"
#include "input/input_error.hpp"

namespace twoends::cli {
namespace {

using stress::RunResult;

/// Of standard error, this much is kept from each end.
constexpr std::size_t kept_errors = std::size_t{256} << 10;

/// Once a program has ended, how long to wait on its pipes. Only a process out of reach holds them.
constexpr std::uint64_t drain_milliseconds = 500;

constexpr std::uint64_t most_memory = std::uint64_t{2} << 30;

/// How often the time, the memory and our own signals are looked at.
constexpr std::uint64_t tick_milliseconds = 20;

/// A longer gap between ticks means that we were suspended, which is not the program's time.
constexpr double longest_tick_seconds = 0.25;

void check(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category(), "cannot run a program");
}

template <class Base, class Handle>
Base* as(Handle& handle) {
  return reinterpret_cast<Base*>(&handle);
}

template <class Handle>
void close_handle(Handle& handle) {
  auto* const base = as<uv_handle_t>(handle);
  if (base->loop != nullptr && uv_is_closing(base) == 0) uv_close(base, nullptr);
}

}  // namespace

/// One program, from its start until all its handles are closed.
class Child {
 public:
  Child(uv_loop_t& loop, const OrphanReaper& reaper) : loop_(loop), reaper_(reaper) {}
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    is_running() ? stop(RunResult::Ending::timed_out) : close_all();
    uv_run(&loop_, UV_RUN_DEFAULT);
  }

  [[nodiscard]] bool is_running() const { return started_ && !ended_; }

  void start(const Command& command, bool is_driver) {
    spawn(command, is_driver);
    started_ = true;
    is_driver_ = is_driver;
    uv_read_start(as<uv_stream_t>(pipes_[1]), lend_buffer, on_read);
    uv_read_start(as<uv_stream_t>(pipes_[2]), lend_buffer, on_read);
    uv_update_time(&loop_);
    uv_timer_init(&loop_, &timer_);
    timer_.data = this;
    uv_timer_start(
        &timer_, [](uv_timer_t* timer) { of(timer).tick(); }, tick_milliseconds, tick_milliseconds);
  }

  /// Gives it the input, and waits until it ends or has written `lines` lines.
  RunResult exchange(std::string input, double timeout, std::size_t lines = SIZE_MAX) {
    const double processor_before = processor_seconds(process_.pid);
    counted_until_ = uv_hrtime();
    deadline_ = timeout_ = timeout;
    lines_ = 0;
    input_ = std::move(input);
    const uv_buf_t buffer = uv_buf_init(input_.data(), static_cast<unsigned>(input_.size()));
    // A program may well end without reading, so a failed write means nothing.
    writing_ = uv_write(&write_, as<uv_stream_t>(pipes_[0]), &buffer, 1, on_written) == 0;
    while ((lines_ < lines || writing_) && uv_run(&loop_, UV_RUN_ONCE) != 0) {
    }
    if (!ended_) count_time();
    // What it printed came before its last answer. If it is ending, that must be seen through.
    uv_run(&loop_, UV_RUN_NOWAIT);
    if (ended_ || run_.ending != RunResult::Ending::by_itself) uv_run(&loop_, UV_RUN_DEFAULT);
    run_.processor_seconds = processor_seconds(process_.pid) - processor_before;
    throw_if_interrupted();
    return std::exchange(run_, {});
  }

 private:
  template <class Handle>
  static Child& of(Handle* handle) {
    return *static_cast<Child*>(handle->data);
  }

  void spawn(const Command& command, bool is_driver) {
    // These are real pipes: with libuv's own sockets, a program could not open /dev/stdin.
    std::array<uv_stdio_container_t, 3> streams{};
    for (std::size_t k = 0; k < streams.size(); ++k) {
      std::array<uv_file, 2> ends{};
      check(uv_pipe(ends.data(), 0, 0));
      streams[k].flags = UV_INHERIT_FD;
      streams[k].data.fd = ends[k == 0 ? 0 : 1];
      uv_pipe_init(&loop_, &pipes_[k], 0);
      pipes_[k].data = this;
      check(uv_pipe_open(&pipes_[k], ends[k == 0 ? 1 : 0]));
    }
    std::vector<std::string> words = command.words;
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t k = 0; k < words.size(); ++k) argv[k] = words[k].data();

    uv_process_options_t options{};
    options.exit_cb = on_exit;
    options.file = argv[0];
    options.args = argv.data();
    options.cwd = command.folder.empty() ? nullptr : command.folder.c_str();
    options.flags = UV_PROCESS_DETACHED;  // In a group of its own, which can be killed whole.
    const auto& [in, out, errors] = streams;
    std::vector given{in, command.only_prints ? errors : out, errors};
    if (is_driver) given = {{UV_IGNORE, {}}, errors, errors, in, out};
    options.stdio_count = static_cast<int>(given.size());
    options.stdio = given.data();
    const int result = uv_spawn(&loop_, &process_, &options);
    process_.data = this;
    for (const uv_stdio_container_t& stream : streams) close(stream.data.fd);
    if (result < 0) {
      const bool searched = result == UV_ENOENT && words[0].find('/') == std::string::npos;
      throw UsageError("cannot run " + in_quotes(words[0]) + ": " +
                       (searched ? "install it, or add it to your PATH" : uv_strerror(result)));
    }
  }

  void count_time() {
    const std::uint64_t before = std::exchange(counted_until_, uv_hrtime());
    run_.seconds +=
        std::min(static_cast<double>(counted_until_ - before) / 1e9, longest_tick_seconds);
  }

  void tick() {
    count_time();
    // Waiting for a core is not the program's time, so a busy machine causes no timeout.
    const Usage usage = usage_of(process_.pid);
    const double waited = usage.waited_seconds - std::exchange(waited_, usage.waited_seconds);
    run_.seconds -= std::clamp(waited, 0.0, 0.9 * std::min(run_.seconds, longest_tick_seconds));
    if (run_.seconds >= deadline_ || interrupted()) stop(RunResult::Ending::timed_out);
    if (usage.resident_bytes > most_memory) stop(RunResult::Ending::out_of_memory);
  }

  void stop(RunResult::Ending why) {
    if (run_.ending == RunResult::Ending::by_itself) run_.ending = why;
    if (!ended_) uv_kill(-process_.pid, SIGKILL);
  }

  static void on_exit(uv_process_t* process, std::int64_t status, int signal) {
    Child& self = of(process);
    self.count_time();
    uv_kill(-process->pid, SIGKILL);
    self.reaper_.kill_all();
    self.ended_ = true;
    self.run_.status = static_cast<int>(status);
    self.run_.signal = signal;
    uv_update_time(&self.loop_);
    uv_timer_start(
        &self.timer_, [](uv_timer_t* timer) { of(timer).close_all(); }, drain_milliseconds, 0);
    self.close_if_done();
  }

  static void on_written(uv_write_t* request, int /*result*/) {
    Child& self = of(request->handle);
    self.writing_ = false;
    if (!self.is_driver_) close_handle(*request->handle);
  }

  static void lend_buffer(uv_handle_t* pipe, std::size_t /*wanted*/, uv_buf_t* buffer) {
    auto& space = of(pipe).space_;
    *buffer = uv_buf_init(space.data(), static_cast<unsigned>(space.size()));
  }

  static void on_read(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
    Child& self = of(pipe);
    if (count < 0) {
      close_handle(*pipe);
      --self.open_outputs_;
      return self.close_if_done();
    }
    const std::string_view text(buffer->base, static_cast<std::size_t>(count));
    pipe == as<uv_stream_t>(self.pipes_[1]) ? self.add_output(text) : self.add_errors(text);
  }

  void add_output(std::string_view text) {
    if (run_.output.size() > most_output) return stop(RunResult::Ending::flooded);
    run_.output += text;
    if (!is_driver_) return;
    lines_ += static_cast<std::size_t>(std::ranges::count(text, '\n'));
    count_time();
    deadline_ = run_.seconds + timeout_;
  }

  void add_errors(std::string_view text) {
    constexpr std::string_view gap = "\n[...]\n";
    std::string& errors = run_.errors;
    errors += text;
    if (errors.size() > 3 * kept_errors) {
      errors.replace(kept_errors, errors.size() - 2 * kept_errors, gap);
    }
  }

  void close_if_done() {
    if (ended_ && open_outputs_ == 0) close_all();
  }

  void close_all() {
    for (uv_pipe_t& pipe : pipes_) close_handle(pipe);
    close_handle(timer_);
    close_handle(process_);
  }

  uv_loop_t& loop_;
  const OrphanReaper& reaper_;
  uv_process_t process_{};
  std::array<uv_pipe_t, 3> pipes_{};
  uv_write_t write_{};
  uv_timer_t timer_{};
  std::array<char, 65536> space_{};
  std::string input_;
  double timeout_ = 0;
  double deadline_ = 0;
  double waited_ = 0;
  std::uint64_t counted_until_ = 0;
  std::size_t lines_ = 0;
  int open_outputs_ = 2;
  bool is_driver_ = false;
  bool started_ = false;
  bool writing_ = false;
  bool ended_ = false;
  RunResult run_;
};

struct ProcessRunner::State {
  uv_loop_t loop{};
  void (*on_broken_pipe)(int) = std::signal(SIGPIPE, SIG_IGN);
  OrphanReaper reaper;
  std::optional<Child> child;  ///< There is one at a time, since the reaper cannot tell them apart.
  Command command;

  Child& start(const Command& next, bool is_driver) {
    child.emplace(loop, reaper).start(next, is_driver);
    command = next;
    return *child;
  }
};

ProcessRunner::ProcessRunner() : state_(std::make_unique<State>()) {
  check(uv_loop_init(&state_->loop));
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(rlim_t{1} << 30, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);  // Children inherit it.
}

ProcessRunner::~ProcessRunner() {
  state_->child.reset();
  uv_loop_close(&state_->loop);
  std::signal(SIGPIPE, state_->on_broken_pipe);
}

RunResult ProcessRunner::run(const Command& command, const std::string& input,
                             double timeout_seconds) {
  return state_->start(command, false).exchange(input, timeout_seconds);
}

RunResult ProcessRunner::start_driver(const Command& command, double timeout_seconds) {
  return state_->start(command, true).exchange("", timeout_seconds, 1);
}

bool ProcessRunner::has_driver(const Command& command) const {
  return state_->child && state_->child->is_running() && state_->command == command;
}

RunResult ProcessRunner::ask_driver(const std::string& lines, double timeout_seconds) {
  return state_->child->exchange(lines, timeout_seconds,
                                 static_cast<std::size_t>(std::ranges::count(lines, '\n')));
}

}  // namespace twoends::cli
