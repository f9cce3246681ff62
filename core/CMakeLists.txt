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
  target_compile_options(plainfit PRIVATE -Oz)
  set_source_files_properties(
    base/order.cpp
    data/dataset.cpp
    data/encoder.cpp
    models/parts/neighbourhood.cpp
    models/parts/shortlists.cpp
    models/parts/sieve.cpp
    models/parts/grouping.cpp
    models/tree/splitter.cpp
    eval/prediction_map.cpp
    models/network/layers.cpp
    models/network/optimiser.cpp
    models/parts/chances.cpp
    models/parts/product.cpp
    models/parts/kd_tree.cpp
    models/parts/nearest.cpp
    models/parts/qr_solver.cpp
    models/parts/vote.cpp
    PROPERTIES COMPILE_OPTIONS -O3)
endif()

install(TARGETS plainfit EXPORT Plainfit)
install(DIRECTORY ./ DESTINATION include/plainfit FILES_MATCHING PATTERN "*.h")
install(EXPORT Plainfit NAMESPACE Plainfit:: FILE PlainfitConfig.cmake DESTINATION lib/cmake/Plainfit)
