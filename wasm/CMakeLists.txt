add_executable(engine binding.cpp)
target_compile_options(engine PRIVATE -Oz)
target_link_libraries(engine PRIVATE plainfit embind)
set_target_properties(engine PROPERTIES SUFFIX ".js")
target_link_options(engine PRIVATE
  -Oz
  -Wno-version-check
  -sMODULARIZE
  -sEXPORT_ES6
  # The caller supplies the compiled module, so the glue needs nothing of its host, be it page, worker or Node.
  -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH
  -sABORTING_MALLOC
  # Deep trees and nested documents would overflow the default 64 KiB.
  -sSTACK_SIZE=1MB
  # Embind would otherwise evaluate strings, which a content security policy forbids.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  # tools/split-wasm.ts goes by the functions' names, and merges those that are alike once it has parted them.
  --profiling-funcs
  -sBINARYEN_EXTRA_PASSES=--skip-pass=duplicate-function-elimination,--skip-pass=merge-similar-functions
  "SHELL:--emit-tsd engine.d.ts")
