#include "base/value.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace plainfit {

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(double number) : content_(number) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(List list) : content_(std::move(list)) {}
Value::Value(Record record) : content_(std::move(record)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::operator==(const Value& other) const { return content_ == other.content_; }

const Value& fieldOf(const Record& record, std::string_view name) {
  static const Value absent;
  const auto found = std::ranges::find(record, name, &Field::name);
  return found == record.end() ? absent : found->value;
}

void setField(Record& record, const std::string& name, Value value) {
  const auto found = std::ranges::find(record, name, &Field::name);
  if (found == record.end()) {
    record.push_back({name, std::move(value)});
  } else {
    found->value = std::move(value);
  }
}

std::vector<double> numbersIn(const List& list) {
  std::vector<double> numbers(list.size());
  std::ranges::transform(list, numbers.begin(), [](const Value& item) { return *item.as<double>(); });
  return numbers;
}

std::vector<Index> indexesBelow(Index count) {
  std::vector<Index> indexes(count);
  std::iota(indexes.begin(), indexes.end(), Index{0});
  return indexes;
}

}  // namespace plainfit
