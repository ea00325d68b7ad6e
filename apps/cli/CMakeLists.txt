find_package(CLI11 2.1 REQUIRED)

add_executable(
  twoends_cli
  arguments.cpp
  game_flags.cpp
  main.cpp
  moves_text.cpp
  progress_bar.cpp
  solve.cpp
  terminal.cpp)
set_target_properties(twoends_cli PROPERTIES OUTPUT_NAME twoends)
target_include_directories(twoends_cli PRIVATE ..)
target_link_libraries(twoends_cli PRIVATE twoends_core CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                                                TWOENDS_VERSION="${PROJECT_VERSION}")
twoends_target(twoends_cli)
