#include "cli/system/call_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <memory>

#include "cli/system/descriptor.hpp"
#include "text/text.hpp"

namespace twoends::cli {
namespace {

constexpr const char* cannot_filter = "cannot filter system calls";

/// No process has this number. The one that enters the filter puts its own in its place.
constexpr std::uint32_t own_process = 0x7fff'fff0;

/// These act on the process itself, or on what it has open, or only look.
constexpr std::string_view harmless_calls =
    "access arch_prctl alarm brk chdir clock_getres clock_gettime clock_nanosleep close "
    "close_range copy_file_range dup dup2 dup3 epoll_create epoll_create1 epoll_ctl epoll_pwait "
    "epoll_pwait2 epoll_wait eventfd eventfd2 execve exit exit_group faccessat faccessat2 "
    "fadvise64 fchdir fdatasync flock fork fstat fstatfs fsync ftruncate futex get_mempolicy "
    "getcpu getcwd getdents getdents64 getegid geteuid getgid getgroups getitimer getpeername "
    "getpgid getpgrp getpid getppid getpriority getrandom getresgid getresuid getrlimit getrusage "
    "getsockname getsockopt gettid gettimeofday getuid lseek lstat madvise membarrier mincore mmap "
    "mprotect mremap msync munmap nanosleep newfstatat pause pipe pipe2 pkey_alloc pkey_free "
    "pkey_mprotect poll ppoll prctl pread64 preadv pselect6 pwrite64 pwritev read readlink "
    "readlinkat readv recvfrom recvmsg restart_syscall rseq rt_sigaction rt_sigpending "
    "rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sched_get_priority_max "
    "sched_get_priority_min sched_getaffinity sched_getparam sched_getscheduler sched_yield select "
    "sendfile sendmsg sendto set_robust_list set_tid_address setitimer setrlimit shutdown "
    "sigaltstack stat statfs statx sysinfo time timer_create timer_delete timer_settime "
    "timerfd_create timerfd_settime times uname vfork wait4 waitid write writev";

scmp_arg_cmp argument_is(unsigned index, std::uint64_t value) {
  return {index, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp bits_are(unsigned index, std::uint64_t mask, std::uint64_t value) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

/// A call with no rule fails as if the kernel lacked it, so that a library tries an older one.
class Rules {
 public:
  void allow(std::string_view calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, calls, conditions);
  }

  void refuse(std::string_view calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ERRNO(EACCES), calls, conditions);
  }

  [[nodiscard]] std::vector<sock_filter> compiled() const {
    const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), cannot_filter));
    checked(seccomp_export_bpf(context_.get(), file.number()), cannot_filter);
    const auto bytes = static_cast<std::size_t>(lseek(file.number(), 0, SEEK_END));
    std::vector<sock_filter> program(bytes / sizeof(sock_filter));
    checked(pread(file.number(), program.data(), bytes, 0), cannot_filter);
    return program;
  }

 private:
  void add(std::uint32_t action, std::string_view calls,
           std::initializer_list<scmp_arg_cmp> conditions) {
    for (const std::string_view name : parts_of(calls, " ")) {
      const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;  // This architecture has no such call.
      checked(seccomp_rule_add_array(context_.get(), action, call,
                                     static_cast<unsigned>(conditions.size()), conditions.begin()),
              cannot_filter);
    }
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                  seccomp_release};
};

void add_rules_for_processes(Rules& rules) {
  constexpr std::uint64_t new_namespaces = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWNET;
  rules.allow("clone", {bits_are(0, new_namespaces | CLONE_PARENT, 0)});
  rules.allow("kill tgkill tkill", {argument_is(0, own_process)});
  rules.refuse("kill tgkill tkill", {{0, SCMP_CMP_NE, own_process, 0}});
  rules.allow("prlimit64", {argument_is(0, 0)});
  rules.refuse("socket");
  // A pair for datagrams could send to other sockets too.
  for (const unsigned type : {SOCK_STREAM, SOCK_SEQPACKET})
    rules.allow("socketpair", {bits_are(1, 0xf, type)});
  // Others can signal a process, or change a file's attributes.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
    rules.allow("fcntl", {argument_is(1, static_cast<unsigned>(command))});
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    rules.allow("ioctl", {argument_is(1, static_cast<unsigned>(request))});
}

void add_rules_for_files(Rules& rules, CallFilter::Writing writing) {
  const bool writes = writing == CallFilter::Writing::allowed;
  rules.refuse("chmod fchmod fchmodat");
  for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    // Before its version 3, Landlock lets a file be emptied by opening it to read.
    rules.allow(call, {bits_are(flags, O_ACCMODE | O_TRUNC | (writes ? 0 : O_CREAT), O_RDONLY)});
    for (const unsigned mode : {unsigned{O_WRONLY}, unsigned{O_RDWR}}) {
      if (writes) rules.allow(call, {bits_are(flags, O_ACCMODE, mode)});
    }
  }
  if (!writes) return;
  rules.allow("creat rename renameat renameat2 rmdir unlink unlinkat");
  rules.allow("fallocate", {argument_is(1, 0)});  // Its other modes ignore the limit on size.
  // We must be able to look into every folder that it makes.
  rules.allow("mkdir", {bits_are(1, S_IRWXU, S_IRWXU)});
  rules.allow("mkdirat", {bits_are(2, S_IRWXU, S_IRWXU)});
}

}  // namespace

CallFilter::CallFilter(Writing writing) {
  Rules rules;
  rules.allow(harmless_calls);
  add_rules_for_processes(rules);
  add_rules_for_files(rules, writing);
  entered_ = program_ = rules.compiled();
}

bool CallFilter::is_available() {
  // A kernel that has filters complains only that none was given.
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 && errno == EFAULT;
}

bool CallFilter::enter() const {
  const auto process = static_cast<std::uint32_t>(getpid());
  for (std::size_t k = 0; k < program_.size(); ++k) {
    if (program_[k].k == own_process) entered_[k].k = process;
  }
  const sock_fprog filter{static_cast<std::uint16_t>(entered_.size()), entered_.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

}  // namespace twoends::cli
