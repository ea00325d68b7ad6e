find_package(CLI11 2.1 REQUIRED)

add_executable(
  twoends_cli
  arguments.cpp
  explain.cpp
  game_flags.cpp
  grid.cpp
  main.cpp
  moves_text.cpp
  play.cpp
  progress_bar.cpp
  review.cpp
  review_text.cpp
  solve.cpp
  table_text.cpp
  terminal.cpp
  tree_text.cpp)
set_target_properties(twoends_cli PROPERTIES OUTPUT_NAME twoends)
target_include_directories(twoends_cli PRIVATE ..)
target_link_libraries(twoends_cli PRIVATE twoends_core CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                                                TWOENDS_VERSION="${PROJECT_VERSION}")
twoends_target(twoends_cli)
