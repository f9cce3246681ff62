#include "base/message.h"

#include <algorithm>

namespace plainfit {

Problem::Problem(const char* code, std::initializer_list<Field> args) noexcept : message_{code, args} {}
Problem::Problem(const char* code, Record args) noexcept : message_{code, std::move(args)} {}

Value messageValue(const Message& message) noexcept { return Record{{"code", message.code}, {"args", message.args}}; }

Value rowRef(Index row) noexcept { return Record{{"row", row}}; }
Value rowRefs(std::span<const Index> rows) noexcept { return listOf(rows, rowRef); }
Value columnRef(const std::string& name) noexcept { return Record{{"column", name}}; }
Value labelRef(Value label) noexcept { return Record{{"label", std::move(label)}}; }
Value amountOf(double number, const std::string& column) noexcept {
  return Record{{"amount", number}, {"unit", column}};
}
Value termRef(const char* key, Record args) noexcept { return Record{{"term", key}, {"args", std::move(args)}}; }

Message rowsNotice(const char* code, std::span<const Index> rows) noexcept {
  // One more than the page lists, so that it can tell that the list goes on.
  constexpr Index mostNamed = 13;
  return {code, {{"count", rows.size()}, {"rows", rowRefs(rows.first(std::min(rows.size(), mostNamed)))}}};
}

}  // namespace plainfit
