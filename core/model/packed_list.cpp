#include "model/packed_list.h"

#include "data/table.h"

namespace plainfit {

List PackedList::unpacked() const {
  return listOf(cells.rows(), [&](Index item) -> Value {
    if (fields.empty()) return isMissing(cells[item][0]) ? Value() : Value(cells[item][0]);
    Record record;
    for (Index place = 0; place < fields.size(); ++place) {
      const double cell = cells[item][place];
      const List& values = fields[place].values;
      if (!isMissing(cell)) record.add({fields[place].name, values.empty() ? cell : values[static_cast<Index>(cell)]});
    }
    return record;
  });
}

Record PackedList::heading(Index first) const {
  const List listed = listOf(fields, [](const Field& field) {
    return Record{{"name", field.name}, {"values", field.values.empty() ? Value() : field.values}};
  });
  return {{"name", name}, {"count", cells.rows()}, {"first", first}, {"fields", fields.empty() ? Value() : listed}};
}

}  // namespace plainfit
