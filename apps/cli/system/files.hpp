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

}  // namespace twoends::cli
