// The files beside a solution that it imports or includes. No other can change its build.
#pragma once

#include <set>

#include "cli/system/confinement.hpp"
#include "languages/language.hpp"

namespace twoends::cli {

using namespace languages;

/// Files, by their canonical paths.
using FileSet = std::set<std::filesystem::path>;

struct Helpers {
  Paths files;     ///< From the solution's folder.
  Paths withheld;  ///< Those that it imports, but that are other solutions.
};

/// Those that its imports name, and those that theirs name in turn. A folder or a file of the same
/// language may be named without its extension.
Helpers helpers_of(const std::filesystem::path& solution, const Language& language,
                   const FileSet& solutions = {});

}  // namespace twoends::cli
