// twoends: the exact solver for the game of taking numbers from either end of a row.
#pragma once

#include <twoends/error.hpp>
#include <twoends/game.hpp>
#include <twoends/line.hpp>
#include <twoends/review.hpp>
#include <twoends/solve.hpp>
