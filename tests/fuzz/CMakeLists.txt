add_executable(document-fuzzer document_fuzzer.cpp)
target_link_libraries(document-fuzzer PRIVATE plainfit)
