#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "base/function_ref.h"

// Thousands of lines build values. So that is done by functions that are compiled once and are `noexcept`, which spares
// each caller its own copy of them and its own code for cleaning up.

namespace plainfit {

using Index = std::size_t;

/// Unlike std::vector<bool>, it is as quick as any other list.
struct Flag {
  Flag(bool isSet = false) : isSet(isSet) {}
  operator bool() const { return isSet; }
  bool isSet;
};
using Flags = std::vector<Flag>;

template <typename Item>
class Series : public std::vector<Item> {
 public:
  Series() noexcept;
  explicit Series(Index count) noexcept;
  Series(std::initializer_list<Item> items) noexcept;
  Series(const Series& other) noexcept;
  Series(Series&& other) noexcept;
  Series& operator=(const Series& other) noexcept;
  Series& operator=(Series&& other) noexcept;
  ~Series();

  void add(Item item) noexcept;
  void append(std::initializer_list<Item> items) noexcept;
};

class Value;
struct Field;
using List = Series<Value>;
using Record = Series<Field>;

/// A tree of plain data: what the core takes in and hands out, free of any file format.
class Value {
 public:
  Value() noexcept;
  Value(bool flag) noexcept;
  Value(double number) noexcept;
  Value(const char* text) noexcept;
  Value(const std::string& text) noexcept;
  Value(const List& list) noexcept;
  Value(List&& list) noexcept;
  Value(const Record& record) noexcept;
  Value(Record&& record) noexcept;
  template <std::integral Whole>
  Value(Whole number) noexcept : Value(static_cast<double>(number)) {}
  Value(const Value& other) noexcept;
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other) noexcept;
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
    return *std::get_if<Kind>(&content_);
  }
  [[nodiscard]] bool isNull() const { return content_.index() == 0; }
  bool operator==(const Value& other) const noexcept;

 private:
  std::variant<std::monostate, bool, double, std::string, List, Record> content_;
};

template <typename Type>
concept Plain = std::is_scalar_v<std::decay_t<Type>>;

struct Field {
  Field() = default;
  Field(std::string name, Value value) noexcept;
  template <Plain Content>
  [[gnu::noinline]] Field(const char* name, Content content) noexcept : name(name), value(content) {}
  template <typename Content>
    requires(!Plain<Content>)
  [[gnu::noinline]] Field(const char* name, Content&& content) noexcept
      : name(name), value(std::forward<Content>(content)) {}

  std::string name;
  Value value;
  bool operator==(const Field& other) const = default;
};

/// The field's value, or a null value if there is no such field.
const Value& fieldOf(const Record& record, std::string_view name) noexcept;
void setField(Record& record, const char* name, Value value) noexcept;

/// The list of `make(0)`, `make(1)`, …, `make(count − 1)`.
List listOf(Index count, FunctionRef<Value(Index)> make) noexcept;

/// The list of `make(item)` for each item.
template <std::ranges::random_access_range Items, typename Make = std::identity>
List listOf(const Items& items, Make make = {}) noexcept {
  return listOf(items.size(), [&](Index place) -> Value { return make(items[place]); });
}

/// The numbers in a list that holds nothing else.
std::vector<double> numbersIn(const List& list);

/// 0, 1, …, count − 1.
std::vector<Index> indexesBelow(Index count);

}  // namespace plainfit
