// What `stress` found, in words.
#pragma once

#include <string>
#include <vector>

#include "stress/stress.hpp"

namespace twoends::report {

struct Field {
  std::string label;
  std::string text;  ///< Printable, and may have several lines.
};

struct Remark {
  std::string sentence;
  std::vector<std::string> points{};
};

/// The right table that is worth a look.
struct Lesson {
  judge::Row row;
  explain::CellKind cells;
};

struct FindingReport {
  std::string verdict;
  std::string summary;
  std::vector<Field> fields{};
  std::vector<Remark> remarks{};
  std::optional<Lesson> lesson{};
  bool input_is_abridged = false;
};

FindingReport finding_report(const judge::Finding& finding, const judge::Problem& problem);

/// The verdict and its gist on one line, for a list of solutions.
std::string finding_row(const judge::Finding& finding);

/// The program's output and its other prints, cut short if they are long.
std::string actual_output(const judge::Run& run);
std::string kept_errors(const judge::Run& run);

}  // namespace twoends::report
