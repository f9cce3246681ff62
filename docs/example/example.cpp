// Fits a line to three rows and prints the result, with its prediction for x = 10.
#include <iostream>
#include <string>

#include "api/engine.h"

int main() {
  plainfit::Engine engine;
  const auto ask = [&](const std::string& request) {
    engine.start(1, request);
    std::string said = engine.work(1, 100);
    while (said.starts_with(R"({"progress")")) said = engine.work(1, 100);
    return said;
  };
  ask(R"({"ask": "load", "experiment": {
    "version": 1,
    "table": {"columns": ["x", "y"], "rows": [[1, 2], [2, 4], [3, 6]]},
    "target": "y",
    "model": {"name": "linear-regression"},
    "queries": [[10]]}})");
  ask(R"({"ask": "train"})");
  std::cout << ask(R"({"ask": "scene"})") << '\n';
}
