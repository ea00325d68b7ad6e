# The private code that the command line and the page share.
add_library(
  twoends_core STATIC
  explain/explained_game.cpp
  explain/fusion_trace.cpp
  explain/losing_moves.cpp
  explain/score_table.cpp
  explain/steps.cpp
  explain/tree.cpp
  input/bare.cpp
  input/characters.cpp
  input/games.cpp
  input/input_error.cpp
  input/layout.cpp
  input/lexer.cpp
  input/lists.cpp
  input/number.cpp
  input/plain_run_kernel.cpp
  input/reader.cpp
  input/stream.cpp
  judge/constraints.cpp
  judge/forms.cpp
  judge/generator.cpp
  judge/input.cpp
  judge/mistakes.cpp
  judge/problem.cpp
  judge/shrink.cpp
  judge/stress.cpp
  judge/test_set.cpp
  play/infer_line.cpp
  play/match.cpp
  report/explain_wording.cpp
  report/json.cpp
  report/solve_json.cpp
  report/wording.cpp)
target_link_libraries(twoends_core PUBLIC twoends)
twoends_target(twoends_core)
twoends_use_highway(twoends_core)

if(EMSCRIPTEN)
  foreach(header fmt/core.h nlohmann/json.hpp utf8cpp/utf8.h)
    twoends_borrow_headers(twoends_core ${header})
  endforeach()
  target_include_directories(twoends_core SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/headers/utf8cpp)
  target_compile_definitions(twoends_core PUBLIC FMT_HEADER_ONLY)
  return()
endif()

find_package(fmt 9 REQUIRED GLOBAL)
find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
find_path(TWOENDS_UTFCPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_link_libraries(twoends_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(twoends_core SYSTEM PRIVATE ${TWOENDS_UTFCPP_INCLUDE})
