#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "base/message.h"

namespace plainfit {

/// A place in a document. Each way of reading it throws a Problem that names the place if it holds something else.
class Node {
 public:
  /// `name` starts the path of each place within it.
  explicit Node(const Value& root, const char* name = "") noexcept : root_(&root), rootName_(name), place_(&root) {}

  [[nodiscard]] const Value& value() const noexcept;
  [[nodiscard]] bool isGiven() const noexcept;
  /// A field of an object; the fields of an absent object are absent too. The key must outlive it.
  [[nodiscard]] Node operator[](const char* key) const;
  [[nodiscard]] Node operator[](const std::string& key) const;
  void allowOnly(std::span<const char* const> keys) const;
  void allowOnly(std::initializer_list<const char*> keys) const { allowOnly(std::span(keys)); }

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
  [[nodiscard]] Node field(std::string_view name, const char* key) const;
  [[nodiscard]] std::string path() const;
  [[nodiscard]] double within(double min, double max, bool mustBeWhole) const;
  [[nodiscard]] Index positionAmong(std::span<const char* const> names) const;
  [[nodiscard]] Problem wrongType(const char* expected) const;

  const Value* root_;
  const char* rootName_;
  /// The value itself or, with an `absentKey_`, the object that lacks it.
  const Value* place_;
  const char* absentKey_ = nullptr;
};

}  // namespace plainfit
