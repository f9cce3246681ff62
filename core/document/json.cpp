#include "document/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/message.h"

namespace plainfit {
namespace {

using Json = nlohmann::ordered_json;

Value valueOf(const Json& json, int depth) {
  checkNesting(depth);
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_array()) {
    List list;
    for (const Json& item : json) list.add(valueOf(item, depth + 1));
    return list;
  }
  if (!json.is_object()) return {};
  Record record;
  for (const auto& field : json.items()) record.add({field.key(), valueOf(field.value(), depth + 1)});
  return record;
}

Json jsonOf(const Value& value) {
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* text = value.as<std::string>()) return *text;
  if (const auto* number = value.as<double>()) {
    // Whole numbers are written without ".0", and −0 as 0.
    const bool isWhole = std::abs(*number) < 1e15 && *number == std::floor(*number);
    return isWhole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
  }
  Json json;
  if (const auto* list = value.as<List>()) {
    json = Json::array();
    for (const Value& item : *list) json.push_back(jsonOf(item));
  } else if (const auto* record = value.as<Record>()) {
    json = Json::object();
    for (const Field& field : *record) json[field.name] = jsonOf(field.value);
  }
  return json;
}

}  // namespace

Value parseJson(const std::string& text) {
  const Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) throw Problem("problem.not-json");
  return valueOf(json, 0);
}

std::string toJson(const Value& value) { return jsonOf(value).dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace plainfit
