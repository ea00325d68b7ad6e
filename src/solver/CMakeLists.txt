# The installed library. It is static because its ABI is not promised.
add_library(
  twoends STATIC
  ../base/memory.cpp
  ../base/thread_pool.cpp
  greedy/against_greedy.cpp
  greedy/both_greedy.cpp
  greedy/greedy_kernel.cpp
  limits.cpp
  line.cpp
  optimal/both_optimal.cpp
  optimal/fusion.cpp
  optimal/fusion_kernel.cpp
  optimal/ring.cpp
  position.cpp
  reference/search.cpp
  reference/table.cpp
  solve.cpp
  sum_kernel.cpp)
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
