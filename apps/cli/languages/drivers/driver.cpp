// Calls the `class Solution` in solution.cpp on each list that standard input holds. With --check,
// it only looks for the method.
//
// The compiler's command line defines TWOENDS_METHODS as TWOENDS_TRY(name) for each name that the
// method may have. The solution is included last, so that its macros cannot reach the driver.
#include <unistd.h>

// What the judges include for a solution.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace twoends_driver {

/// The solution's own prints go to standard error, so that they are not taken for the answer.
const int out = [] {
  const int kept = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return kept;
}();

template <class Item, class Call>
int answer(const Call& call) {
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream list(line);
    std::vector<Item> items;
    long long item = 0;
    for (char mark = 0; list >> mark >> item;) items.push_back(static_cast<Item>(item));
    std::ostringstream result;
    result << std::boolalpha << call(items);
    dprintf(out, "%s\n", result.str().c_str());
  }
  return 0;
}

#define TWOENDS_TRY_ON(name, Item)                                                             \
  if constexpr (requires(Class solution, std::vector<Item> items) { solution.name(items); }) { \
    if (check) return 0;                                                                       \
    return answer<Item>([](auto& items) { return std::make_unique<Class>()->name(items); });   \
  }
#define TWOENDS_TRY(name)         \
  TWOENDS_TRY_ON(name, int)       \
  TWOENDS_TRY_ON(name, long)      \
  TWOENDS_TRY_ON(name, long long) \
  names += names.empty() ? #name : " or " #name;

template <class Class>
int run(bool check) {
  std::string names;
  TWOENDS_METHODS
  std::cerr << "class Solution has no public method " << names << "(vector<int>&)\n";
  return 2;
}

extern int (*const run_solution)(bool check);

}  // namespace twoends_driver

int main(int argc, char** argv) {
  return twoends_driver::run_solution(argc > 1 && std::string(argv[1]) == "--check");
}

using namespace std;
#define main solution_main
#include "solution.cpp"  // NOLINT(bugprone-suspicious-include)

decltype(twoends_driver::run_solution) twoends_driver::run_solution = twoends_driver::run<Solution>;
