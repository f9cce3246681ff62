#include "model/family.h"

#include <algorithm>

#include "base/node.h"

namespace plainfit {

bool hasParameter(const Value& result, const char* parameter) {
  return std::ranges::count(Node(result)["params"].record(), parameter, &Field::name) > 0;
}

std::vector<WrongSetting> otherCounts(const char* mistake, const char* parameter, const Value& result) {
  std::vector<WrongSetting> settings;
  if (const auto* count = Node(result)["params"][parameter].value().as<double>()) {
    for (const double other : {*count - 1, *count + 1, 1.0, *count - 2, *count + 2})
      settings.push_back({mistake, parameter, other});
  }
  return settings;
}

}  // namespace plainfit
