#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace plainfit {

using Index = std::size_t;

class Value;
struct Field;
using List = std::vector<Value>;
using Record = std::vector<Field>;

/// A tree of plain data: what the core takes in and hands out, free of any file format.
class Value {
 public:
  // Defined out of line because List and Record contain this very class.
  Value();
  Value(bool flag);
  Value(double number);
  Value(const char* text);
  Value(std::string text);
  Value(List list);
  Value(Record record);
  template <std::integral Whole>
  Value(Whole number) : Value(static_cast<double>(number)) {}
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  /// The content, or null if it is of another kind.
  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&content_);
  }
  /// The content, which must be of this kind.
  template <typename Kind>
  Kind& edit() {
    return std::get<Kind>(content_);
  }
  [[nodiscard]] bool isNull() const { return content_.index() == 0; }
  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, double, std::string, List, Record> content_;
};

struct Field {
  std::string name;
  Value value;
  bool operator==(const Field& other) const = default;
};

/// The field's value, or a null value if there is no such field.
const Value& fieldOf(const Record& record, std::string_view name);
void setField(Record& record, const std::string& name, Value value);

/// The list of `make(item)` for each item.
template <typename Items, typename Make>
List listOf(const Items& items, Make make) {
  List list;
  for (const auto& item : items) list.emplace_back(make(item));
  return list;
}

template <typename Items>
List listOf(const Items& items) {
  return List(items.begin(), items.end());
}

/// The numbers in a list that holds nothing else.
std::vector<double> numbersIn(const List& list);

/// 0, 1, …, count − 1.
std::vector<Index> indexesBelow(Index count);

}  // namespace plainfit
