#include "judge/test_set.hpp"

#include "judge/forms.hpp"

namespace twoends::judge {

TestSet::TestSet(const Problem& problem, std::uint64_t seed, std::size_t wanted)
    : problem_(problem), generator_(problem, seed), size_(std::max(wanted, required_.size())) {}

Test TestSet::next() {
  const std::size_t k = made_++;
  Test test;
  // Narrow constraints may have too few games for all the tests to differ.
  for (int tries = 0; tries < 20; ++tries) {
    test = k < required_.size() ? Test{required_[k].row}
           : k % 2 == 0         ? generator_.long_test()
                                : generator_.any_test();
    if (hashes_.insert(std::hash<std::string>{}(write_input(problem_.input, test))).second) break;
  }
  return test;
}

}  // namespace twoends::judge
