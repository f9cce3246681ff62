#include "document/pointer.h"

#include <algorithm>
#include <charconv>

#include "document/json.h"

namespace plainfit {
namespace {

/// The place of a key in a list or a record, or past the end.
Index placeOf(const Value& parent, const std::string& key) {
  if (const auto* record = parent.as<Record>())
    return static_cast<Index>(std::ranges::find(*record, key, &Field::name) - record->begin());
  Index place = std::string::npos;
  const char* end = key.data() + key.size();
  return std::from_chars(key.data(), end, place).ptr == end ? place : std::string::npos;
}

}  // namespace

const Value* valueAt(const Value& root, std::string_view pointer) {
  const Value* here = &root;
  for (const std::string& key : keysOfPointer(std::string(pointer))) {
    const Index place = placeOf(*here, key);
    if (const auto* list = here->as<List>(); list != nullptr && place < list->size()) {
      here = &(*list)[place];
    } else if (const auto* record = here->as<Record>(); record != nullptr && place < record->size()) {
      here = &(*record)[place].value;
    } else {
      return nullptr;
    }
  }
  return here;
}

void setValueAt(Value& root, std::string_view pointer, const Value& value) {
  Value* here = &root;
  for (const std::string& key : keysOfPointer(std::string(pointer))) {
    if (here->isNull()) *here = Record();
    const Index place = placeOf(*here, key);
    if (here->as<Record>() != nullptr) {
      if (place == here->edit<Record>().size()) here->edit<Record>().add({key, {}});
      here = &here->edit<Record>()[place].value;
    } else if (here->as<List>() != nullptr && place < here->edit<List>().size()) {
      here = &here->edit<List>()[place];
    } else {
      throw Problem("problem.pointer", {{"path", labelRef(std::string(pointer))}});
    }
  }
  *here = value;
}

}  // namespace plainfit
