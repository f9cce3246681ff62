// Answers one JSON request a line, so that the web tests can hold the native core against the Wasm.
#include <iostream>
#include <string>

#include "api/engine.h"

int main() {
  plainfit::Engine engine;
  for (std::string request; std::getline(std::cin, request);) {
    engine.start(1, request);
    std::cout << engine.work(1, 1e9) << '\n';
  }
}
