// The function of a user's code that is called, and how.
#pragma once

#include <stdexcept>

#include "submission/source_code.hpp"

namespace twoends::submission {

/// Why a solution cannot be judged, as the rest of a sentence that starts with its name.
struct Unusable : std::runtime_error {
  enum class Kind : std::uint8_t { no_function, other };

  explicit Unusable(const std::string& reason, Kind why = Kind::other, std::size_t at = 0)
      : std::runtime_error(reason), kind(why), line(at) {}

  Kind kind;
  std::size_t line;  ///< Of the user's file, or 0.
};

/// Throws Unusable unless the code has a function with one of the names that takes the items.
Function entry_of(const SourceCode& code, std::span<const std::string> names);

/// The functions in the text whose names are nearly one of these, or are one.
std::vector<std::string> names_like(std::span<const std::string> names, std::string_view text,
                                    Syntax syntax);

/// `end`, if the code has a function with one of the names that takes (items, low, high).
std::optional<RangeEnd> range_end_for(const SourceCode& code, std::span<const std::string> names,
                                      RangeEnd end);

struct Script {
  std::string prefix;  ///< For the start of the first line.
  std::string text;
};

/// JavaScript that also defines twoendsCall(items). Methods without their class need a second try.
/// Throws Unusable if it has no such function.
std::vector<Script> javascript_scripts(std::string_view text, std::span<const std::string> names,
                                       RangeEnd end);

}  // namespace twoends::submission
