cmake_minimum_required(VERSION 3.21)
project(Plainfit LANGUAGES CXX)

option(PLAINFIT_TESTS "Build the Catch2 tests, with sanitizers" OFF)
option(PLAINFIT_FUZZ "Build the libFuzzer target; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# No fused multiply-add: it would round differently from one processor to the next.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

if(EMSCRIPTEN)
  # Eigen's tanh has no Wasm kernel; Emscripten turns its SSE one into Wasm SIMD.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions -flto)
  add_link_options(-msimd128 -fwasm-exceptions)
elseif(PLAINFIT_FUZZ)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined,fuzzer)
elseif(PLAINFIT_TESTS)
  add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(PLAINFIT_FUZZ)
  add_subdirectory(tests/fuzz)
elseif(PLAINFIT_TESTS)
  add_subdirectory(tests/core)
endif()
