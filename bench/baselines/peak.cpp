#include "baselines.hpp"

namespace twoends::bench {
namespace {

#if defined(__AVX512F__)
constexpr std::size_t vector_bytes = 64;
#elif defined(__AVX2__)
constexpr std::size_t vector_bytes = 32;
#else
constexpr std::size_t vector_bytes = 16;
#endif

using Vector [[gnu::vector_size(vector_bytes)]] = std::uint32_t;

/// One addition that the compiler must make, in a register.
void add(Vector& sum, Vector step) {
  sum += step;
#ifdef __aarch64__
  asm volatile("" : "+w"(sum));
#else
  asm volatile("" : "+v"(sum));
#endif
}

template <class... Sums>
double add_to_each(Sums... sums) {
  constexpr std::size_t rounds = 50'000'000;
  const Vector step = Vector{} + 3;
  for (std::size_t round = 0; round < rounds; ++round) (add(sums, step), ...);
  return static_cast<double>(rounds) * sizeof...(sums) * vector_bytes;
}

}  // namespace

double add_vectors() {
  const Vector zero{};
  return add_to_each(zero, zero, zero, zero, zero, zero, zero, zero, zero, zero, zero, zero);
}

}  // namespace twoends::bench
