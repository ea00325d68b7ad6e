// Reading and writing the user's files.
#pragma once

#include <filesystem>
#include <string>

#include "input/stream.hpp"

namespace twoends::cli {

/// Reads a file, or standard input for "-".
input::Source open_source(const std::string& path);

/// The whole file, as UTF-8 without a byte-order mark.
std::string read_text(const std::string& path);

/// Throws std::system_error, and leaves no part of the file, if it exists or cannot be written.
void write_new_file(const std::filesystem::path& path, std::string_view text);

/// Gives `folder` a link to each entry of `source` whose name it lacks.
void link_entries(const std::filesystem::path& source, const std::filesystem::path& folder);

/// Removed with all that is in it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace twoends::cli
