# Emscripten's package pins Binaryen 117, whose wasm-opt rejects Emscripten's own flags, so a newer one lives beside it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
