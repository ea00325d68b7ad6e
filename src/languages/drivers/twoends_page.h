// Included before every solution in the page.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
// An object file for WebAssembly spells out every zero, so a table of 200 MB cannot be compiled. It
// is declared as a reference instead, and gets its memory when the program starts:
//
//     long long (&memo)[5000][5000] = TwoendsZeros{"twoends_solution"};
extern "C" void* twoends_zeros(uint64_t bytes, const char* copy);

struct TwoendsZeros {
  const char* copy;

  template <class Table>
  __attribute__((no_sanitize("undefined"))) operator Table&() const {
    struct Box {
      static void* operator new(__SIZE_TYPE__ bytes, const char* name) noexcept {
        return twoends_zeros(bytes, name);
      }
      Table table;
    };
    return (new (copy) Box)->table;
  }
};
#endif
