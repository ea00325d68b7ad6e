# The Python package. pyproject.toml builds it, and only the wheel gets what is installed here.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core STABLE_ABI NB_STATIC NOMINSIZE binding.cpp)
target_compile_definitions(_core PRIVATE TWOENDS_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE twoends twoends_base)
twoends_link_statically(_core)

set(in_wheel COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS _core LIBRARY DESTINATION twoends ${in_wheel})
install(TARGETS twoends_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} ${in_wheel})
if(TWOENDS_NOTICES)
  install(FILES ${TWOENDS_NOTICES} DESTINATION ${SKBUILD_METADATA_DIR}/licenses ${in_wheel})
endif()
