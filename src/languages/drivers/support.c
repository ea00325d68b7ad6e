// Linked to every solution, as C or as C++. Its prints are unbuffered, so a crash loses none.
#include <stdio.h>

#if defined(__cplusplus) && !defined(TWOENDS_CALL)
#include <iostream>
static const std::ios_base::Init streams __attribute__((init_priority(101)));
#endif

__attribute__((constructor(102))) static void unbuffer(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
#if defined(__cplusplus) && !defined(TWOENDS_CALL)
  std::cout << std::unitbuf;
#endif
}

// A driver does its work before main, so a function's file may have its own or none.
__attribute__((weak)) int main(void) { return 0; }
