#include "document/write_result.h"

#include "document/json.h"

namespace plainfit {
namespace {

/// A label as a script finds it among an object's keys: JavaScript writes 0.00001 and 1e-7, not 1e-05 and 1e-07.
std::string keyOf(const Value& label) {
  if (const auto* text = label.as<std::string>()) return *text;
  std::string written = toJson(label);
  const Index mark = written.find('e');
  if (label.as<double>() == nullptr || mark == std::string::npos) return written;
  const int power = std::stoi(written.substr(mark + 1));
  std::string digits = written.substr(0, mark);
  if (power < -6 || power > 20) return digits + (power < 0 ? "e" : "e+") + std::to_string(power);
  const std::string sign = digits.starts_with('-') ? "-" : "";
  std::erase_if(digits, [](char each) { return each == '-' || each == '.'; });
  if (power < 0) return sign + "0." + std::string(-power - 1, '0') + digits;
  const Index whole = power + 1;
  return sign + (digits.size() > whole ? digits.insert(whole, ".") : digits + std::string(whole - digits.size(), '0'));
}

}  // namespace

void keyChancesByClass(Record& result) {
  const auto* queries = fieldOf(result, "probabilities").as<List>();
  if (queries == nullptr) return;
  setField(result, "probabilities", listOf(*queries, [](const Value& pairs) {
             Record chances;
             for (const Value& pair : *pairs.as<List>()) {
               chances.add({keyOf(pair.as<List>()->front()), pair.as<List>()->back()});
             }
             return chances;
           }));
}

}  // namespace plainfit
