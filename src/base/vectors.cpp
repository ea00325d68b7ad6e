#include "base/vectors.hpp"

#include <algorithm>
#include <cstdlib>

namespace twoends {
namespace {

/// These are the features that Highway compiles each target for.
Vectors of_this_cpu() {
#if defined(__x86_64__) && defined(__GNUC__)
  __builtin_cpu_init();
  if (!(__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
        __builtin_cpu_supports("aes")))
    return Vectors::baseline;
  if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")))
    return Vectors::sse4;
  const bool has_avx512 = __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512dq") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd");
  return has_avx512 ? Vectors::avx512 : Vectors::avx2;
#else
  return Vectors::baseline;
#endif
}

}  // namespace

Vectors& widest_vectors() {
  static Vectors widest = [] {
    const char* const wanted = std::getenv("TWOENDS_VECTORS");
    return std::min(of_this_cpu(),
                    named<Vectors>(wanted == nullptr ? "" : wanted).value_or(Vectors::avx512));
  }();
  return widest;
}

}  // namespace twoends
