# The baselines get every flag that helps them on this machine. The product gets none.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mprefer-vector-width=512 TWOENDS_HAS_VECTOR_WIDTH)

add_library(baselines STATIC baselines/in_memory.cpp baselines/peak.cpp)
add_executable(baseline_from_chars baselines/from_chars.cpp)
add_executable(baseline_batch baselines/batch.cpp)
foreach(target baselines baseline_from_chars baseline_batch)
  target_compile_options(
    ${target} PRIVATE -O3 -march=native
                      $<$<BOOL:${TWOENDS_HAS_VECTOR_WIDTH}>:-mprefer-vector-width=512>)
  twoends_target(${target})
endforeach()

configure_file(baselines/quadratic.py ${PROJECT_BINARY_DIR} COPYONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(twoends_bench ${sources})
target_link_libraries(twoends_bench PRIVATE twoends_report baselines)
add_dependencies(twoends_bench twoends_cli baseline_from_chars baseline_batch)
twoends_target(twoends_bench)
twoends_use_highway(twoends_bench)
