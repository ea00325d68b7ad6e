find_package(CLI11 2.1 REQUIRED)
find_library(TWOENDS_UV_LIBRARY uv REQUIRED)
find_path(TWOENDS_UV_INCLUDE uv.h REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS drivers/driver.py
                                       drivers/Driver.java drivers/Pair.java drivers/driver.cpp)
file(READ drivers/driver.py python_driver)
file(READ drivers/Driver.java java_driver)
file(READ drivers/Pair.java java_pair)
file(READ drivers/driver.cpp cpp_driver)
configure_file(drivers/drivers.hpp.in embedded/drivers.hpp @ONLY)

add_executable(
  twoends_cli
  arguments.cpp
  children.cpp
  explain.cpp
  files.cpp
  finding_text.cpp
  game_flags.cpp
  gen.cpp
  grid.cpp
  judge.cpp
  main.cpp
  moves_text.cpp
  play.cpp
  problem_flags.cpp
  progress_bar.cpp
  review.cpp
  review_text.cpp
  solution.cpp
  solve.cpp
  strays.cpp
  stress.cpp
  table_text.cpp
  terminal.cpp
  tree_text.cpp)
set_target_properties(twoends_cli PROPERTIES OUTPUT_NAME twoends)
target_include_directories(twoends_cli PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_include_directories(twoends_cli SYSTEM PRIVATE ${TWOENDS_UV_INCLUDE})
target_link_libraries(twoends_cli PRIVATE twoends_core CLI11::CLI11 ${TWOENDS_UV_LIBRARY})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                                                TWOENDS_VERSION="${PROJECT_VERSION}")
twoends_target(twoends_cli)
