// Judging the files of a whole class.
#pragma once

#include "cli/stress/session.hpp"

namespace twoends::cli {

/// Prints a row for each file in `paths`, or at any depth in those that are folders. With
/// `reports`, it also writes each full report and a summary to that folder.
Status stress_many(StressTask task, const Words& paths, const std::optional<std::string>& reports);

}  // namespace twoends::cli
