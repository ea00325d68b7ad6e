// Prints the first score of one game. It fuses as it parses, so it never stores the items.
// With a second argument, the first line is a count.
#include <algorithm>
#include <charconv>
#include <cinttypes>

#include "fusion_stack.hpp"
#include "whole_file.hpp"

int main(int argc, char** argv) {
  const twoends::bench::WholeFile file(argv[1]);
  twoends::bench::FusionStack stack(file.size / 2 + 1);
  const char* const end = file.bytes.get() + file.size;
  const char* const start = file.bytes.get();
  for (const char* at = argc > 2 ? std::find(start, end, '\n') + 1 : start; at < end; ++at) {
    std::int64_t item = 0;
    at = std::from_chars(at, end, item).ptr;
    stack.push(item);
  }
  std::printf("%" PRId64 "\n", stack.first_score());
}
