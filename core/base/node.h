#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message.h"

namespace plainfit {

/// A place in a document. Each way of reading it throws a Problem that names the place if it holds something else.
class Node {
 public:
  explicit Node(const Value& value, std::string path = "") : value_(&value), path_(std::move(path)) {}

  [[nodiscard]] const Value& value() const { return *value_; }
  [[nodiscard]] bool isGiven() const { return !value_->isNull(); }
  /// A field of an object; the fields of an absent object are absent too.
  [[nodiscard]] Node operator[](std::string_view key) const;
  void allowOnly(std::initializer_list<std::string_view> keys) const;

  [[nodiscard]] const Record& record() const;
  [[nodiscard]] const List& list() const;
  [[nodiscard]] std::vector<Node> items() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] double number(double min, double max) const;
  [[nodiscard]] Index whole(Index min, Index max) const;

  /// The enumerator whose name this is.
  template <typename Enum>
  [[nodiscard]] Enum choice(std::span<const char* const> names) const {
    return static_cast<Enum>(positionAmong(names));
  }

 private:
  [[nodiscard]] Index positionAmong(std::span<const char* const> names) const;
  [[nodiscard]] Problem wrongType(const char* expected) const;

  const Value* value_;
  std::string path_;
};

}  // namespace plainfit
