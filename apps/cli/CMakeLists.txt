find_package(CLI11 2.1 REQUIRED)
find_library(TWOENDS_UV_LIBRARY uv REQUIRED)
find_path(TWOENDS_UV_INCLUDE uv.h REQUIRED)

# The drivers are compiled on the user's machine, so the program carries their text.
file(GLOB drivers CONFIGURE_DEPENDS languages/drivers/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drivers})
foreach(path ${drivers})
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND rows "      {\"${name}\", R\"source(${text})source\"},\n")
endforeach()
configure_file(languages/drivers.cpp.in drivers.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /languages/drivers/)
add_executable(twoends_cli ${sources} ${CMAKE_CURRENT_BINARY_DIR}/drivers.cpp)
set_target_properties(twoends_cli PROPERTIES OUTPUT_NAME twoends)
target_include_directories(twoends_cli PRIVATE ..)
target_include_directories(twoends_cli SYSTEM PRIVATE ${TWOENDS_UV_INCLUDE})
target_link_libraries(twoends_cli PRIVATE twoends_report CLI11::CLI11 ${TWOENDS_UV_LIBRARY})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                                                TWOENDS_VERSION="${PROJECT_VERSION}")
twoends_target(twoends_cli)
