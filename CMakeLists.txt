cmake_minimum_required(VERSION 3.25)
project(
  twoends
  VERSION 1.1.0
  DESCRIPTION "Exact solver for the game of taking numbers from either end of a row"
  LANGUAGES CXX)

# As a subproject, only the library is configured.
option(TWOENDS_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(TWOENDS_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(TWOENDS_STATIC "Link the command line to no shared library but the C library" OFF)
option(TWOENDS_TESTS "Build the tests and examples" OFF)
option(TWOENDS_BENCH "Build the benchmark" OFF)
option(TWOENDS_FUZZ "Build the fuzzer (Clang only)" OFF)
option(TWOENDS_WERROR "Treat warnings as errors" OFF)
set(TWOENDS_NOTICES "" CACHE FILEPATH "The licences of what is linked in, to install with it")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)

add_subdirectory(src/solver)
if(TWOENDS_CLI OR TWOENDS_TESTS OR TWOENDS_BENCH OR TWOENDS_FUZZ OR EMSCRIPTEN)
  add_subdirectory(src)
endif()
if(EMSCRIPTEN)
  add_subdirectory(apps/web)
elseif(TWOENDS_CLI)
  add_subdirectory(apps/cli)
endif()
if(SKBUILD) # pip is building the Python package.
  add_subdirectory(apps/python)
endif()
if(TWOENDS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TWOENDS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TWOENDS_BENCH)
  add_subdirectory(bench)
endif()
if(TWOENDS_INSTALL)
  include(cmake/install.cmake)
endif()
