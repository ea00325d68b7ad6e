#include "report/solve_json.hpp"

#include <fmt/compile.h>

#include "base/names.hpp"

namespace twoends::report {

void append_json(std::string& out, const Scores& scores, const Line* line) {
  fmt::memory_buffer start;
  fmt::format_to(fmt::appender(start),
                 FMT_COMPILE(R"({{"first":{},"second":{},"margin":{},"winner":"{}")"), scores.first,
                 scores.second, scores.margin(), name_of(scores.winner()));
  out.append(start.data(), start.size());
  if (line != nullptr) out.append(R"(,"line":")").append(to_string(*line)).append("\"");
  out.append("}\n");
}

}  // namespace twoends::report
