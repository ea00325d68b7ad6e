// Makes the call TWOENDS_CALL on each game. TWOENDS_BEFORE and TWOENDS_AFTER may give the solution
// a class. It is included last, so that its macros cannot reach the driver.
#include <bits/stdc++.h>

namespace twoends_driver {

template <class Class>
auto make() {
  return std::make_unique<Class>();
}

template <class Item, class Call>
[[noreturn]] void serve_as(const Call& call) {
  std::ifstream in("/dev/fd/3");
  std::ofstream out("/dev/fd/4");
  out << std::endl;
  for (std::string line; std::getline(in, line);) {
    // With no spare room, so that the sanitizer sees a read past the end.
    std::size_t count = line.empty() ? 0 : 1;
    for (const char letter : line) count += letter == ' ' ? 1 : 0;
    std::vector<Item> items(count);
    char* at = line.data();
    for (Item& item : items) item = static_cast<Item>(std::strtoll(at, &at, 10));
    out << std::boolalpha << call(items, static_cast<int>(items.size())) << std::endl;
  }
  std::_Exit(0);
}

/// Tries each kind of vector and array that the function may take.
template <class Call, class Item = void, class... Others>
bool serve(const Call& call) {
  static_assert(!std::is_void_v<Item>,
                "the function must be public, and take a vector or an array of integers");
  if constexpr (std::is_void_v<Item>) {
    return false;
  } else if constexpr (std::is_invocable_v<Call, std::vector<Item>&, int>) {
    serve_as<Item>(call);
  } else if constexpr (std::is_invocable_v<Call, Item*, int>) {
    serve_as<Item>([&](auto& items, int count) { return call(items.data(), count); });
  } else {
    return serve<Call, Others...>(call);
  }
}

template <class Call>
bool start(const Call& call) {
  return serve<Call, int, long long, long>(call);
}

}  // namespace twoends_driver

using namespace std;

TWOENDS_BEFORE
#include "twoends_solution.cpp"
TWOENDS_AFTER

const auto twoends_started = twoends_driver::start(
    [](auto&& twoends_items, [[maybe_unused]] auto twoends_count) -> decltype(TWOENDS_CALL) {
      return TWOENDS_CALL;
    });
