find_package(Catch2 3 REQUIRED CONFIG)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(core-tests ${tests} client.cpp)
target_link_libraries(core-tests PRIVATE plainfit Catch2::Catch2WithMain)
target_compile_definitions(core-tests PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

add_executable(core-pipe pipe.cpp)
target_link_libraries(core-pipe PRIVATE plainfit)
