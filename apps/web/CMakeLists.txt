# The engine of the page. scripts/web bundles engine.js and engine.wasm into index.html.
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(twoends_web ${sources})
target_include_directories(twoends_web PRIVATE ..)
set_target_properties(twoends_web PROPERTIES OUTPUT_NAME engine)
target_link_libraries(twoends_web PRIVATE twoends_report twoends_play twoends_languages)
twoends_target(twoends_web)
twoends_cold(twoends_web)
target_link_options(
  twoends_web PRIVATE --bind -sWASM_BIGINT -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=wasmBinary)
