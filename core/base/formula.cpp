#include "base/formula.h"

#include <algorithm>
#include <cmath>

namespace plainfit {

Formula& Formula::series(Index count, const char* sign, FunctionRef<void(Index)> addTerm) noexcept {
  constexpr Index longestSeries = 10;
  if (count == 0) return add(0);
  for (Index term = 0; term < count; ++term) {
    if (term > 0) add(sign);
    if (count > longestSeries && term == longestSeries - 2) {
      add("…", sign);
      term = count - 1;
    }
    addTerm(term);
  }
  return *this;
}

Formula& Formula::meanOf(Index count, FunctionRef<void(Index)> addTerm) noexcept {
  return count == 1 ? series(1, "+", addTerm) : add("(").series(count, "+", addTerm).add(")", "/", count);
}

Formula& Formula::allowForCancelling(double largestTerm, double sum) noexcept {
  if (sum != 0 && largestTerm > std::abs(sum)) {
    extraDigits_ = std::max(extraDigits_, std::min(8.0, std::round(std::log10(largestTerm / std::abs(sum)))));
  }
  return *this;
}

Formula::operator Value() const noexcept { return Record{{"formula", tokens_}, {"extraDigits", extraDigits_}}; }

void Formula::addToken(const char* sign) noexcept { tokens_.add(sign); }
void Formula::addToken(double number) noexcept { tokens_.add(number); }
void Formula::addToken(const Value& token) noexcept { tokens_.add(token); }

}  // namespace plainfit
