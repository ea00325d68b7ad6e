# The baselines get every flag that helps them on this machine. The product gets none.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mprefer-vector-width=512 TWOENDS_HAS_VECTOR_WIDTH)

find_package(fmt 9 REQUIRED)
configure_file(baselines/quadratic.py ${PROJECT_BINARY_DIR} COPYONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bench_sections OBJECT ${sources})
target_link_libraries(bench_sections PUBLIC twoends_report fmt::fmt)
twoends_target(bench_sections)

# A folder with the benchmark and the baselines, which are built with these further flags.
function(benchmark folder)
  add_library(${folder}_baselines STATIC baselines/in_memory.cpp baselines/peak.cpp)
  add_executable(${folder}_from_chars baselines/from_chars.cpp)
  add_executable(${folder}_batch baselines/batch.cpp)
  add_executable(${folder}_bench)
  target_link_libraries(${folder}_bench PRIVATE bench_sections ${folder}_baselines)
  add_dependencies(${folder}_bench twoends_cli ${folder}_from_chars ${folder}_batch)
  foreach(name baselines from_chars batch bench)
    target_compile_options(${folder}_${name} PRIVATE -O3 -march=native ${ARGN})
    set_target_properties(${folder}_${name} PROPERTIES OUTPUT_NAME ${name})
    set_target_properties(${folder}_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
                          ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    twoends_target(${folder}_${name})
  endforeach()
endfunction()

benchmark(native $<$<BOOL:${TWOENDS_HAS_VECTOR_WIDTH}>:-mprefer-vector-width=512>)
if(TWOENDS_HAS_VECTOR_WIDTH)
  benchmark(avx2 -mno-avx512f)
endif()
