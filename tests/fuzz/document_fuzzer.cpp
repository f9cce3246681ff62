// Sends one request to the core and, if it loads an experiment, all that a widget would ask next.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "api/engine.h"
#include "base/message.h"
#include "base/random.h"
#include "document/json.h"

namespace {

using plainfit::List;
using plainfit::Record;
using plainfit::Value;

void collect(Value& value, std::vector<Value*>& parts) {
  parts.push_back(&value);
  if (value.as<List>() != nullptr) {
    for (Value& item : value.edit<List>()) collect(item, parts);
  } else if (value.as<Record>() != nullptr) {
    for (plainfit::Field& field : value.edit<Record>()) collect(field.value, parts);
  }
}

/// Changes one part of a document and keeps it JSON, which changing bytes seldom does.
void mutate(Value& document, plainfit::Random& random) {
  static const Value awkward = plainfit::parseJson(
      R"([null, 0, 1, -1, 2, 0.5, 1e-300, 1e49, -1e49, 1e300, 4294967296, true, "", "?", [], {}, [[]], [null]])");
  std::vector<Value*> parts;
  collect(document, parts);
  Value& part = *parts[random.below(parts.size())];
  const Value other = *parts[random.below(parts.size())];
  const List& choices = *awkward.as<List>();
  if (const auto* list = part.as<List>(); list != nullptr && !list->empty() && random.below(3) > 0) {
    const Value item = (*list)[random.below(list->size())];
    part.edit<List>().resize(random.below(list->size() + 3), item);
  } else {
    part = random.below(2) == 0 ? other : choices[random.below(choices.size())];
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  plainfit::Random random(seed);
  if (random.below(8) == 0) return LLVMFuzzerMutate(data, size, room);
  try {
    Value document = plainfit::parseJson(std::string(data, data + size));
    mutate(document, random);
    const std::string text = plainfit::toJson(document).substr(0, room);
    std::ranges::copy(text, data);
    return text.size();
  } catch (const plainfit::Problem&) {
    return LLVMFuzzerMutate(data, size, room);
  }
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr double milliseconds = 5;
  constexpr std::array followUps{
      R"({"ask": "train"})",
      R"({"ask": "scene"})",
      R"({"ask": "scene", "at": {"level": "detail", "step": 25, "memory": 25}})",
      R"({"ask": "explain", "query": 0, "upTo": {"level": "detail", "memory": 25}})",
      R"({"ask": "explain", "row": 0, "upTo": {"level": "detail", "memory": 25}})",
      R"({"ask": "map", "axes": [{"feature": 0, "from": -1, "to": 3, "count": 5}], "held": [null, null]})"};
  plainfit::Engine engine;
  engine.start(1, std::string(data, data + size));
  if (!engine.work(1, milliseconds).starts_with(R"({"reply")")) return 0;
  for (const char* request : followUps) {
    engine.start(1, request);
    engine.work(1, milliseconds);
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
