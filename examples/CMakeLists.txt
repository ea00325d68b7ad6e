# A project of its own that uses twoends: installed, or fetched if TWOENDS_GIT_URL is given.
cmake_minimum_required(VERSION 3.25)
project(twoends_example LANGUAGES CXX)

if(TWOENDS_GIT_URL)
  set(TWOENDS_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(twoends GIT_REPOSITORY ${TWOENDS_GIT_URL} GIT_TAG ${TWOENDS_GIT_TAG})
  FetchContent_MakeAvailable(twoends)
else()
  find_package(twoends 1.0 REQUIRED)
endif()

add_executable(quick_start quick_start.cpp)
target_link_libraries(quick_start PRIVATE twoends::twoends)
target_compile_options(quick_start PRIVATE -Wall -Wextra -Werror)
