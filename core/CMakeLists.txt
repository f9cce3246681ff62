find_package(Eigen3 REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(plainfit STATIC ${sources})
target_compile_features(plainfit PUBLIC cxx_std_20)
target_include_directories(plainfit PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/plainfit>)
# Both are headers that only our .cpp files include, so users of the installed library need neither.
target_link_libraries(plainfit PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Streams would add much to the size of the Wasm.
target_compile_definitions(plainfit PRIVATE JSON_NO_IO EIGEN_NO_IO)

if(EMSCRIPTEN)
  # Learners download this, so all is built for size but the inner loops.
  target_compile_options(plainfit PRIVATE -Oz -fno-rtti)
  # For files that say themselves what is done in lanes, so more copies of their loops would only add to the size.
  set(as_written "-O2;-fno-unroll-loops;-fno-vectorize")
  set_source_files_properties(
    base/matrix.cpp base/order.cpp data/encode.cpp data/examples.cpp data/spreads.cpp eval/answers.cpp eval/confusion.cpp
    eval/prediction_map.cpp eval/story.cpp kernels/kd_tree.cpp kernels/moments.cpp kernels/nearest.cpp
    kernels/sieve.cpp model/chances.cpp model/tile.cpp PROPERTIES COMPILE_OPTIONS "${as_written}")
  set_source_files_properties(
    kernels/distances.cpp kernels/product.cpp kernels/qr_solver.cpp PROPERTIES COMPILE_OPTIONS -O2)
  # A family names its own inner loops.
  file(GLOB family_options CONFIGURE_DEPENDS families/*/speed.cmake)
  foreach(options ${family_options})
    include(${options})
  endforeach()
endif()

install(TARGETS plainfit EXPORT Plainfit)
install(DIRECTORY ./ DESTINATION include/plainfit FILES_MATCHING PATTERN "*.h")
install(EXPORT Plainfit NAMESPACE Plainfit:: FILE PlainfitConfig.cmake DESTINATION lib/cmake/Plainfit)
