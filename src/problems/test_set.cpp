#include "problems/test_set.hpp"

namespace twoends::problems {

TestSet::TestSet(const Problem& problem, std::uint64_t seed, std::size_t wanted)
    : problem_(problem), generator_(problem, seed), size_(std::max(wanted, required_.size())) {}

Test TestSet::next() {
  const std::size_t k = made_++;
  Test test;
  // Narrow constraints may have too few games for all the tests to differ.
  for (int tries = 0; tries < 20; ++tries) {
    test.clear();
    test.push_back(k < required_.size()
                       ? required_[k].make()
                       : generator_.random_row(k % 2 == 0 ? generator_.long_length()
                                                          : generator_.any_length()));
    // A second game shows up what a program forgets to reset.
    if (k >= required_.size() && k % 2 != 0 && problem_.has_several_games())
      test.push_back(generator_.short_row());
    std::size_t hash = test.size();
    for (const Item item : test[0]) hash = hash * 1'000'003 + static_cast<std::size_t>(item);
    if (hashes_.insert(hash).second || k < required_.size()) break;
  }
  return test;
}

}  // namespace twoends::problems
