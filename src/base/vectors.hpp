// Choosing among the builds of a kernel at run time.
//
// Highway compiles the kernels, and could also choose among them. But that takes its shared
// library, which calibrates a timer as it loads: about 4 ms, or several times the rest of a short
// run.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/names.hpp"

namespace twoends {

enum class Vectors : std::uint8_t { baseline, sse4, avx2, avx512 };

constexpr Names<4> names_of(Vectors /*type*/) { return {"baseline", "sse4", "avx2", "avx512"}; }

/// The widest that the kernels use: the CPU's, or those that the variable TWOENDS_VECTORS names if
/// they are narrower. Only a test or a benchmark may lower it, and not during a solve.
Vectors& widest_vectors();

template <class Function>
Function* widest_of(const std::array<Function*, 4>& builds) {
  auto index = static_cast<std::size_t>(widest_vectors());
  while (builds[index] == nullptr) --index;
  return builds[index];
}

}  // namespace twoends

/// For use after <hwy/highway.h>, in place of its HWY_DYNAMIC_DISPATCH.
#define TWOENDS_DISPATCH(kernel)                                                       \
  ::twoends::widest_of<decltype(HWY_STATIC_DISPATCH(kernel))>(                         \
      {&HWY_STATIC_DISPATCH(kernel), HWY_CHOOSE_SSE4(kernel), HWY_CHOOSE_AVX2(kernel), \
       HWY_CHOOSE_AVX3(kernel)})
