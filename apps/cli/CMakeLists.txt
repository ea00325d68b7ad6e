find_package(CLI11 2.1 REQUIRED)
find_library(TWOENDS_UV_LIBRARY uv REQUIRED)
find_path(TWOENDS_UV_INCLUDE uv.h REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS languages/drivers/driver.py
                                       languages/drivers/Driver.java languages/drivers/Pair.java languages/drivers/driver.cpp)
file(READ languages/drivers/driver.py python_driver)
file(READ languages/drivers/Driver.java java_driver)
file(READ languages/drivers/Pair.java java_pair)
file(READ languages/drivers/driver.cpp cpp_driver)
configure_file(languages/drivers/drivers.hpp.in embedded/drivers.hpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /languages/drivers/)
add_executable(twoends_cli ${sources})
set_target_properties(twoends_cli PROPERTIES OUTPUT_NAME twoends)
target_include_directories(twoends_cli PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_include_directories(twoends_cli SYSTEM PRIVATE ${TWOENDS_UV_INCLUDE})
target_link_libraries(twoends_cli PRIVATE twoends_report CLI11::CLI11 ${TWOENDS_UV_LIBRARY})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                                                TWOENDS_VERSION="${PROJECT_VERSION}")
twoends_target(twoends_cli)
