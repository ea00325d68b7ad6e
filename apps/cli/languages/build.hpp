// A user's file or command, made ready to be judged.
#pragma once

#include "cli/languages/language.hpp"

namespace twoends::cli {

struct Workplace {
  const judge::Problem& problem;
  ProcessRunner& runner;
  std::filesystem::path folder;  ///< Empty, and ours to fill.
};

/// Builds the file as its judge would. Throws Unusable, or UsageError if the file cannot be read
/// or a tool is missing.
judge::Candidate candidate_from_file(const std::string& file, const Workplace& place);

/// Throws UsageError if the command only names a function.
judge::Candidate candidate_from_command(Words words, const Workplace& place);

}  // namespace twoends::cli
