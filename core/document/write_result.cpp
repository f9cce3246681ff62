#include "document/write_result.h"

#include "document/json.h"

namespace plainfit {

void keyChancesByClass(Record& result) {
  const auto* queries = fieldOf(result, "probabilities").as<List>();
  if (queries == nullptr) return;
  setField(result, "probabilities", listOf(*queries, [](const Value& pairs) {
             Record chances;
             for (const Value& pair : *pairs.as<List>()) {
               const Value& label = pair.as<List>()->front();
               const auto* text = label.as<std::string>();
               chances.add({text != nullptr ? *text : toJson(label), pair.as<List>()->back()});
             }
             return chances;
           }));
}

}  // namespace plainfit
