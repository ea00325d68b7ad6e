# The installed library. It is static because its ABI is not promised.
add_library(
  twoends STATIC
  against_greedy.cpp
  both_greedy.cpp
  both_optimal.cpp
  fusion.cpp
  fusion_kernel.cpp
  greedy_kernel.cpp
  limits.cpp
  line.cpp
  memory.cpp
  parallel.cpp
  position.cpp
  ring.cpp
  search.cpp
  solve.cpp
  sum_kernel.cpp
  table.cpp)
add_library(twoends::twoends ALIAS twoends)

file(GLOB headers ${PROJECT_SOURCE_DIR}/include/twoends/*.hpp)
target_sources(twoends PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
                              FILES ${headers})
set_target_properties(twoends PROPERTIES POSITION_INDEPENDENT_CODE ON)
twoends_target(twoends)
twoends_use_highway(twoends)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(twoends PRIVATE Threads::Threads)
endif()
