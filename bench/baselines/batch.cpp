// Solves a game a line with the one-row table, and prints the same JSON as twoends.
#include <algorithm>
#include <charconv>
#include <cinttypes>
#include <numeric>
#include <vector>

#include "whole_file.hpp"

namespace {

void solve(const std::vector<std::int64_t>& items, std::vector<std::int64_t>& margins) {
  margins = items;
  for (std::size_t span = 1; span < items.size(); ++span) {
    for (std::size_t i = 0; i + span < items.size(); ++i) {
      margins[i] = std::max(items[i] - margins[i + 1], items[i + span] - margins[i]);
    }
  }
  const std::int64_t margin = margins[0];
  const std::int64_t total = std::accumulate(items.begin(), items.end(), std::int64_t{0});
  const char* const winner = margin > 0 ? "first" : "second";
  std::printf("{\"first\":%" PRId64 ",\"second\":%" PRId64 ",\"margin\":%" PRId64
              ",\"winner\":\"%s\"}\n",
              (total + margin) / 2, (total - margin) / 2, margin, margin == 0 ? "draw" : winner);
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const twoends::bench::WholeFile file(argv[1]);
  std::vector<std::int64_t> items;
  std::vector<std::int64_t> margins;
  const char* const end = file.bytes.get() + file.size;
  for (const char* at = file.bytes.get(); at < end; ++at) {
    at = std::from_chars(at, end, items.emplace_back()).ptr;
    if (at == end || *at == '\n') {
      solve(items, margins);
      items.clear();
    }
  }
}
