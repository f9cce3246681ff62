#include "data/images.h"

#include <string_view>

namespace plainfit {

namespace {

std::vector<std::uint8_t> fromBase64(std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<std::uint8_t> bytes;
  Index bits = 0;
  Index bitCount = 0;
  for (const char sign : text.substr(0, text.find_last_not_of("= \r\n") + 1)) {
    if (sign == ' ' || sign == '\r' || sign == '\n') continue;
    const Index digit = digits.find(sign);
    if (digit == std::string_view::npos) return {};
    bits = (bits << 6U) | digit;
    bitCount += 6;
    if (bitCount < 8) continue;
    bitCount -= 8;
    bytes.push_back(static_cast<std::uint8_t>(bits >> bitCount));
  }
  return bytes;
}

}  // namespace

bool Images::add(const Value& cell) {
  const auto* text = cell.as<std::string>();
  const std::vector<std::uint8_t> picture = fromBase64(text != nullptr ? *text : std::string_view());
  if (picture.size() != pixelCount()) return false;
  bytes.insert(bytes.end(), picture.begin(), picture.end());
  return true;
}

}  // namespace plainfit
