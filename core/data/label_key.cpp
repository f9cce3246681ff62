#include "data/label_key.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace plainfit {
namespace {

/// In the form 1.25e+03, with the fewest digits that give the number back. std::to_chars would do the same, but its
/// tables are large to download.
std::string scientific(double size) {
  std::array<char, 32> text{};
  for (int places = 0; places <= 16; ++places) {
    static_cast<void>(std::snprintf(text.data(), text.size(), "%.*e", places, size));
    if (std::strtod(text.data(), nullptr) == size) break;
  }
  return text.data();
}

std::string keyOfSize(double size) {
  std::string digits = scientific(size);
  const Index mark = digits.find('e');
  const int power = std::stoi(digits.substr(mark + 1));
  digits.resize(mark);
  std::erase_if(digits, [](char each) { return each < '0' || each > '9'; });
  const auto withWhole = [&](Index whole) {
    return digits.size() > whole ? digits.insert(whole, ".") : digits + std::string(whole - digits.size(), '0');
  };
  if (power < -6 || power > 20) return withWhole(1) + (power < 0 ? "e" : "e+") + std::to_string(power);
  return power < 0 ? "0." + std::string(-power - 1, '0') + digits : withWhole(power + 1);
}

}  // namespace

std::string keyOf(const Value& label) {
  if (const auto* text = label.as<std::string>()) return *text;
  if (const auto* number = label.as<double>()) return (*number < 0 ? "-" : "") + keyOfSize(std::abs(*number));
  return label == Value(true) ? "true" : "false";
}

}  // namespace plainfit
