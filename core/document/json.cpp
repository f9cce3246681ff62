// The one file that includes nlohmann/json, whose header is slow to compile.
#include "document/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace plainfit {
namespace {

using Json = nlohmann::ordered_json;

/// Builds values as the parser meets them. An ordered_json in between would search its keys for each new one.
class ValueBuilder final : public nlohmann::json_sax<Json> {
 public:
  Value take() { return std::move(open_.front().edit<List>().front()); }

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(number_integer_t number) override { return add(number); }
  bool number_unsigned(number_unsigned_t number) override { return add(number); }
  bool number_float(double number, const std::string& /*written*/) override { return add(number); }
  bool string(std::string& text) override { return add(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Record()); }
  bool start_array(std::size_t /*size*/) override { return open(List()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    open_.back().edit<Record>().add({std::move(name), {}});
    return true;
  }

  bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

 private:
  bool add(Value value) {
    if (open_.back().as<List>() != nullptr) {
      open_.back().edit<List>().add(std::move(value));
    } else {
      open_.back().edit<Record>().back().value = std::move(value);
    }
    return true;
  }

  bool open(Value container) {
    if (open_.size() > deepestNesting + 1) throw Problem("problem.nested-too-deeply", {{"max", deepestNesting}});
    open_.add(std::move(container));
    return true;
  }

  bool close() {
    Value finished = std::move(open_.back());
    open_.pop_back();
    return add(std::move(finished));
  }

  /// The lists and records that have not ended yet. The first receives the whole document.
  List open_{Value(List())};
};

Json jsonOf(const Value& value) {
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* text = value.as<std::string>()) return *text;
  if (const auto* number = value.as<double>()) {
    // Whole numbers are written without ".0", and −0 as 0.
    const bool isWhole = std::abs(*number) < 1e15 && *number == std::floor(*number);
    return isWhole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
  }
  if (const auto* list = value.as<List>()) {
    Json::array_t items;
    items.reserve(list->size());
    for (const Value& item : *list) items.push_back(jsonOf(item));
    return items;
  }
  if (const auto* record = value.as<Record>()) {
    Json::object_t fields;
    fields.reserve(record->size());
    for (const Field& field : *record) fields.emplace_back(field.name, jsonOf(field.value));
    return fields;
  }
  return nullptr;
}

}  // namespace

Value parseJson(const std::string& text) {
  ValueBuilder builder;
  if (!Json::sax_parse(text, &builder)) throw Problem("problem.not-json");
  return builder.take();
}

std::string toJson(const Value& value) { return jsonOf(value).dump(-1, ' ', false, Json::error_handler_t::replace); }

std::vector<std::string> keysOfPointer(const std::string& pointer) {
  std::vector<std::string> keys;
  try {
    for (Json::json_pointer rest(pointer); !rest.empty(); rest.pop_back()) keys.push_back(rest.back());
  } catch (const Json::parse_error&) {
    keys.clear();
  }
  if (keys.empty()) throw Problem("problem.pointer", {{"path", labelRef(pointer)}});
  std::ranges::reverse(keys);
  return keys;
}

}  // namespace plainfit
