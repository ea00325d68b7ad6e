# The private code that the command line and the page share.
add_library(
  twoends_core STATIC
  explain/fusion_trace.cpp
  explain/score_table.cpp
  explain/slips.cpp
  explain/steps.cpp
  explain/subject.cpp
  explain/tree.cpp
  judge/constraints.cpp
  judge/forms.cpp
  judge/input.cpp
  judge/maker.cpp
  judge/mistakes.cpp
  judge/problem.cpp
  judge/shrink.cpp
  judge/stress.cpp
  play/match.cpp
  play/took.cpp
  text/bare.cpp
  text/characters.cpp
  text/explain_wording.cpp
  text/games.cpp
  text/input_error.cpp
  text/json.cpp
  text/layout.cpp
  text/lexer.cpp
  text/lists.cpp
  text/number.cpp
  text/reader.cpp
  text/skim_kernel.cpp
  text/solve_json.cpp
  text/stream.cpp
  text/wording.cpp)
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
