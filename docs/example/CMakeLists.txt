cmake_minimum_required(VERSION 3.21)
project(Example LANGUAGES CXX)

find_package(Plainfit REQUIRED CONFIG)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE Plainfit::plainfit)
