#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <string>
#include <vector>

#include "api/engine.h"
#include "base/generator.h"
#include "document/json.h"

namespace plainfit::testing {

/// A reply or a document, with short ways to look inside and to change it. Paths are written "a/0/b".
struct Json {
  Json(Value content) : value(std::move(content)) {}
  Json(const char* text) : value(parseJson(text)) {}

  [[nodiscard]] Json operator[](const std::string& path) const;
  [[nodiscard]] Json with(const std::string& path, const Json& part) const;
  [[nodiscard]] double number() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::vector<Json> items() const;
  [[nodiscard]] std::vector<double> numbers() const;
  bool operator==(const Json& other) const = default;

  Value value;
};

/// Talks to an engine as a page does.
class Client {
 public:
  /// The reply, or `{"problem": …}`.
  Json ask(const std::string& ask, const Json& request = "{}", std::vector<double> bulk = {});
  Json load(const Json& experiment) { return ask("load", Value(Record{{"experiment", experiment.value}})); }
  /// Loads, trains and gives the result, or the first problem.
  Json run(const Json& experiment);
  std::vector<double> bulk() { return engine_.takeBulk(1); }

 private:
  Engine engine_;
};

inline Json resultOf(const Json& experiment) { return Client().run(experiment); }
inline std::string problemOf(const Json& experiment) { return resultOf(experiment)["problem/code"].text(); }

/// An experiment on columns x0, x1, … and, unless the model has no target, a last column y.
Json experimentOn(const Json& rows, const std::string& model, const Json& params = "{}");
Json fixture(const std::string& path);
/// Every step of learning, or of the first query's prediction.
std::vector<Json> stepsOf(const Json& experiment, bool ofPrediction = false);
bool hasCode(const std::vector<Json>& messages, const std::string& code);

inline void drain(Job job) {
  while (job.next()) {
  }
}

inline auto near(double expected, double tolerance = 1e-9) {
  return Catch::Matchers::WithinAbs(expected, tolerance * std::max(1.0, std::abs(expected)));
}

}  // namespace plainfit::testing

template <>
struct Catch::StringMaker<plainfit::testing::Json> {
  static std::string convert(const plainfit::testing::Json& json) { return plainfit::toJson(json.value); }
};
