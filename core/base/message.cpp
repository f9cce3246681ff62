#include "base/message.h"

#include <algorithm>

namespace plainfit {

Value rowRef(Index row) { return Record{{"row", row}}; }
Value rowRefs(std::span<const Index> rows) { return listOf(rows, rowRef); }
Value columnRef(const std::string& name) { return Record{{"column", name}}; }
Value labelRef(Value label) { return Record{{"label", std::move(label)}}; }
Value amountOf(double number, const std::string& column) { return Record{{"amount", number}, {"unit", column}}; }
Value termRef(const std::string& key, Record args) { return Record{{"term", key}, {"args", std::move(args)}}; }

Message rowsNotice(const char* code, std::span<const Index> rows) {
  // One more than the page lists, so that it can tell that the list goes on.
  constexpr Index mostNamed = 13;
  return {code, {{"count", rows.size()}, {"rows", rowRefs(rows.first(std::min(rows.size(), mostNamed)))}}};
}

}  // namespace plainfit
