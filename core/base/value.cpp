#include "base/value.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace plainfit {

template <typename Item>
Series<Item>::Series() noexcept = default;
template <typename Item>
Series<Item>::Series(Index count) noexcept : std::vector<Item>(count) {}
template <typename Item>
Series<Item>::Series(std::initializer_list<Item> items) noexcept : std::vector<Item>(items) {}
template <typename Item>
Series<Item>::Series(const Series& other) noexcept = default;
template <typename Item>
Series<Item>::Series(Series&& other) noexcept = default;
template <typename Item>
Series<Item>& Series<Item>::operator=(const Series& other) noexcept = default;
template <typename Item>
Series<Item>& Series<Item>::operator=(Series&& other) noexcept = default;
template <typename Item>
Series<Item>::~Series() = default;

template <typename Item>
void Series<Item>::add(Item item) noexcept {
  std::vector<Item>::push_back(std::move(item));
}

template <typename Item>
void Series<Item>::append(std::initializer_list<Item> items) noexcept {
  for (const Item& item : items) add(item);
}

template class Series<Value>;
template class Series<Field>;

Value::Value() noexcept = default;
Value::Value(bool flag) noexcept : content_(flag) {}
Value::Value(double number) noexcept : content_(number) {}
Value::Value(const char* text) noexcept : content_(std::string(text)) {}
Value::Value(const std::string& text) noexcept : content_(text) {}
Value::Value(const List& list) noexcept : content_(list) {}
Value::Value(List&& list) noexcept : content_(std::move(list)) {}
Value::Value(const Record& record) noexcept : content_(record) {}
Value::Value(Record&& record) noexcept : content_(std::move(record)) {}
Value::Value(const Value& other) noexcept = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) noexcept = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

// NOLINTNEXTLINE(bugprone-exception-escape): only a variant without a value throws, and ours always has one.
bool Value::operator==(const Value& other) const noexcept {
  // As in JSON, the order of a record's fields means nothing.
  if (as<Record>() != nullptr && other.as<Record>() != nullptr)
    return std::ranges::is_permutation(*as<Record>(), *other.as<Record>());
  return content_ == other.content_;
}

Field::Field(std::string name, Value value) noexcept : name(std::move(name)), value(std::move(value)) {}

const Value& fieldOf(const Record& record, std::string_view name) noexcept {
  static const Value absent;
  const auto found = std::ranges::find(record, name, &Field::name);
  return found == record.end() ? absent : found->value;
}

void setField(Record& record, const char* name, Value value) noexcept {
  const auto found = std::ranges::find(record, name, &Field::name);
  if (found == record.end()) {
    record.add({name, std::move(value)});
  } else {
    found->value = std::move(value);
  }
}

List listOf(Index count, FunctionRef<Value(Index)> make) noexcept {
  List list(count);
  for (Index place = 0; place < count; ++place) list[place] = make(place);
  return list;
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
