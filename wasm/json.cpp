// The Wasm uses its host's JSON in place of core/document/json.cpp, which makes the download a tenth smaller.

#include "document/json.h"

#include <emscripten/val.h>

#include "base/message.h"

namespace plainfit {
namespace {

using emscripten::val;

Value valueOf(const val& source, int depth) {
  checkNesting(depth);
  if (source.isNumber()) return source.as<double>();
  if (source.isString()) return source.as<std::string>();
  if (source.isNull()) return {};
  if (source.isTrue() || source.isFalse()) return source.isTrue();
  if (source.isArray()) {
    List list(source["length"].as<Index>());
    for (Index place = 0; place < list.size(); ++place) list[place] = valueOf(source[place], depth + 1);
    return list;
  }
  const val keys = val::global("Object").call<val>("keys", source);
  Record record;
  for (Index place = 0, count = keys["length"].as<Index>(); place < count; ++place) {
    record.add({keys[place].as<std::string>(), valueOf(source[keys[place]], depth + 1)});
  }
  return record;
}

val hostValueOf(const Value& value) {
  if (const auto* number = value.as<double>()) return val(*number);
  if (const auto* text = value.as<std::string>()) return val(*text);
  if (const auto* flag = value.as<bool>()) return val(*flag);
  if (value.isNull()) return val::null();
  if (const auto* list = value.as<List>()) {
    val array = val::array();
    for (Index place = 0; place < list->size(); ++place) array.set(place, hostValueOf((*list)[place]));
    return array;
  }
  // Without a prototype, even "__proto__" is a key like any other.
  static const val objects = val::global("Object");
  val object = objects.call<val>("create", val::null());
  for (const Field& field : *value.as<Record>()) object.set(field.name, hostValueOf(field.value));
  return object;
}

}  // namespace

Value parseJson(const std::string& text) { return valueOf(val::global("JSON").call<val>("parse", text), 0); }

std::string toJson(const Value& value) {
  return val::global("JSON").call<std::string>("stringify", hostValueOf(value));
}

}  // namespace plainfit
