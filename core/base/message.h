#pragma once

#include <exception>
#include <span>
#include <string>
#include <utility>

#include "base/value.h"

namespace plainfit {

/// Something to tell the learner. The core has no prose: `code` is a message key, and the page words it.
struct Message {
  const char* code = "";
  Record args;
};

Value messageValue(const Message& message) noexcept;

/// Input that cannot be used. The entry point catches it and returns its message.
class Problem : public std::exception {
 public:
  explicit Problem(const char* code, std::initializer_list<Field> args = {}) noexcept;
  Problem(const char* code, Record args) noexcept;
  [[nodiscard]] const Message& message() const { return message_; }
  [[nodiscard]] const char* what() const noexcept override { return message_.code; }

 private:
  Message message_;
};

// Arguments that refer to something, so that the page can both word it and light it up.
Value rowRef(Index row) noexcept;
Value rowRefs(std::span<const Index> rows) noexcept;
Value columnRef(const std::string& name) noexcept;
/// A class, or any other text of the user's.
Value labelRef(Value label) noexcept;
/// A number in a column's units, which is shown to a precision that suits the column.
Value amountOf(double number, const std::string& column) noexcept;
/// A word or phrase that has a message of its own.
Value termRef(const char* key, Record args = {}) noexcept;

/// A message with the `count` of some rows and the first few of those `rows`.
Message rowsNotice(const char* code, std::span<const Index> rows) noexcept;

}  // namespace plainfit
