// The files beside a solution that it may import or include. No other can change its build.
#pragma once

#include "cli/languages/language.hpp"

namespace twoends::cli {

/// Those that the text names, and those that they name in turn. A folder or a file of the same
/// language may be named without its extension.
std::vector<std::filesystem::path> neighbours_named(std::string_view text,
                                                    const std::filesystem::path& folder,
                                                    const Language& language);

}  // namespace twoends::cli
