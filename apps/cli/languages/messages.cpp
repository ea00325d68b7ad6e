#include "cli/languages/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <vector>

namespace twoends::cli {
namespace {

constexpr std::size_t none = std::string::npos;

void replace_all(std::string& text, const std::string& from, const std::string& to) {
  if (from.empty()) return;
  for (std::size_t at = 0; (at = text.find(from, at)) != none; at += to.size())
    text.replace(at, from.size(), to);
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// "==1==ERROR: AddressSanitizer: CAUSE on address ...", then the stack with "copy:LINE" in it.
void shorten_sanitizer_report(std::string& said, const Messages& messages) {
  constexpr std::string_view marker = "ERROR: AddressSanitizer: ";
  const std::size_t found = said.find(marker);
  if (found == none) return;
  const std::string report = said.substr(found + marker.size());
  std::string words = "AddressSanitizer: " + report.substr(0, report.find_first_of(" \n"));
  if (words.ends_with("buffer-overflow") || words.ends_with("buffer-underflow")) {
    words +=
        report.find("\nWRITE") == none ? ", a read outside an array" : ", a write outside an array";
  }
  if (const std::size_t frame = report.find(messages.copy + ':'); frame != none) {
    const std::size_t number = std::strtoul(&report[frame + messages.copy.size() + 1], nullptr, 10);
    const std::vector<std::string> lines = lines_of(messages.text);
    if (number - 1 < lines.size()) {
      const std::string& line = lines[number - 1];
      words += fmt::format("\n{}:{}: {}", messages.copy, number,
                           line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
    }
  }
  said.erase(std::min(
      {said.find(std::string(20, '=')), said.find("AddressSanitizer:DEADLYSIGNAL"), found}));
  said += words + '\n';
}

}  // namespace

std::string Messages::in_users_terms(std::string said) const {
  if (copy.empty()) return said;
  shorten_sanitizer_report(said, *this);
  for (const std::string& ours : {"file://" + folder + "/src/", folder + "/src/",
                                  folder + "/run/../src/", std::string("../src/")}) {
    replace_all(said, ours, "");
  }
  replace_all(said, prefix, "");
  replace_all(said, "./" + copy, copy);
  const std::string name = copy.substr(copy.rfind('/') + 1);  // Java's stack traces have no folder.
  replace_all(said, copy, name);
  replace_all(said, name, file);
  std::string kept;
  for (const std::string& line : lines_of(said)) {
    const bool ours = line.find("twoends_driver") != none || line.find("TwoendsDriver") != none ||
                      line.find("twoendsCall") != none || line.find("(node:") != none ||
                      line.find("/jdk.internal.") != none;
    if (!ours || line.find("error") != none) kept += line + '\n';
  }
  if (!said.ends_with('\n') && !kept.empty()) kept.pop_back();
  return kept;
}

std::string Messages::warnings(const std::string& said) const {
  std::string found;
  for (const std::string& line : lines_of(in_users_terms(said))) {
    if (line.starts_with(file + ':') && line.find(" warning: ") != none) found += line + '\n';
  }
  return found;
}

}  // namespace twoends::cli
