# The compilers and C++ libraries. tools/toolchain.ts installs them into the user's cache folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=24
  - cmake=4
  - ninja=1
  - cxx-compiler=1
  - catch2=3.16
  - nlohmann_json=3.12
  - eigen=5.0
  - clang-tools=21
