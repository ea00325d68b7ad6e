// The usual ways to solve the game. Each returns the first player's score.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace twoends::bench {

using Items = std::span<const std::int64_t>;

std::int64_t textbook_table(Items items);
std::int64_t scalar_stack(Items items);

/// These two play against a greedy second player, with ties to the right.
std::int64_t textbook_table_against_greedy(Items items);
template <class Cell>
std::int64_t rolling_rows(Items items);

/// Does nothing but independent additions on the widest vectors, and returns the bytes added.
double add_vectors();

}  // namespace twoends::bench
