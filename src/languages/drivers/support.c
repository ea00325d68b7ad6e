// Linked to every solution, as C or as C++. Its prints are unbuffered, so a crash loses none.
#include <stdio.h>

#if defined(__cplusplus) && !defined(TWOENDS_CALL) && !defined(__wasm__)
#include <iostream>
static const std::ios_base::Init streams __attribute__((init_priority(101)));
#endif

__attribute__((constructor(102))) static void unbuffer(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
#if defined(__cplusplus) && !defined(TWOENDS_CALL) && !defined(__wasm__)
  std::cout << std::unitbuf;
#endif
}

// A driver does its work before main, so a function's file may have its own or none.
__attribute__((weak)) int main(void) { return 0; }

#ifdef __wasm__
#include <sched.h>
#include <stdlib.h>

// In the page, nothing can stop a program from outside. So the compiler calls this in every block,
// and the page looks at the clock when the program yields.
__attribute__((no_sanitize("coverage"))) void count_block(void) __asm__("__sanitizer_cov_trace_pc");
void count_block(void) {
  static unsigned blocks;
  if (++blocks % 262144 == 0) sched_yield();
}

// A null pointer does not trap here, so a program must not be given one.
void* real_sbrk(long bytes) __asm__("__real_sbrk");
void* checked_sbrk(long bytes) __asm__("__wrap_sbrk");
void* checked_sbrk(long bytes) {
  void* const start = bytes < 0 ? (void*)-1 : real_sbrk(bytes);
  if (start != (void*)-1) return start;
  fputs("\nmaximum memory too small\n", stderr);
  _Exit(1);
}
#endif
