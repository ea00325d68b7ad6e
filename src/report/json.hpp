// Views and reviews as JSON. docs/commands.md gives the shapes, which users rely on.
#pragma once

#include <nlohmann/json.hpp>
#include <twoends/review.hpp>

#include "explain/fusion_trace.hpp"
#include "explain/steps.hpp"
#include "explain/tree.hpp"

namespace twoends::report {

using Json = nlohmann::ordered_json;

/// What a ring adds to every view. For a row it is an empty object.
Json json_of(const explain::ExplainedGame& game);

Json json_of(const explain::ScoreTable& table);
Json json_of(const explain::Step& step);
Json json_of(const explain::Tree& tree);
Json json_of(const explain::FusionTrace& trace);
Json json_of(const Review& review);

/// One line, without its end. Bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& json);

}  // namespace twoends::report
