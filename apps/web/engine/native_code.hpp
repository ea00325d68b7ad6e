// C and C++ in the page: the command's recipes, followed with Clang in WebAssembly.
#pragma once

#include "web/engine/code_check.hpp"

namespace twoends::web {

stress::Code native_code(const CodeCheck& check, const problems::Problem& problem,
                         submission::RangeEnd end);

}  // namespace twoends::web
