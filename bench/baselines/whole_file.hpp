#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace twoends::bench {

/// A file read with one call, into memory that is not cleared first.
struct WholeFile {
  explicit WholeFile(const char* path)
      : size(std::filesystem::file_size(path)),
        bytes(std::make_unique_for_overwrite<char[]>(size)) {
    std::FILE* const file = std::fopen(path, "rb");
    size = std::fread(bytes.get(), 1, size, file);
    std::fclose(file);
  }

  std::size_t size;
  std::unique_ptr<char[]> bytes;
};

}  // namespace twoends::bench
