#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/value.h"

namespace plainfit {

/// Arithmetic written out: numbers, signs and references in reading order. It is the same in every language.
class Formula {
 public:
  template <typename... Tokens>
  Formula& add(Tokens&&... tokens) {
    (tokens_.emplace_back(std::forward<Tokens>(tokens)), ...);
    return *this;
  }

  /// Calls `addTerm(i)` for each term, with `sign` between terms. The middle of a long series becomes "…".
  template <typename AddTerm>
  Formula& series(Index count, const char* sign, AddTerm addTerm) {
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

  /// (a + b + c) / 3, or a lone term by itself.
  template <typename AddTerm>
  Formula& meanOf(Index count, AddTerm addTerm) {
    return count == 1 ? series(1, "+", addTerm) : add("(").series(count, "+", addTerm).add(")", "/", count);
  }

  /// Where large terms nearly cancel, more of their digits must be shown for the sum to hold as printed.
  Formula& allowForCancelling(double largestTerm, double sum) {
    if (sum != 0 && largestTerm > std::abs(sum)) {
      extraDigits_ = std::max(extraDigits_, std::min(8.0, std::round(std::log10(largestTerm / std::abs(sum)))));
    }
    return *this;
  }

  operator Value() const { return Record{{"formula", tokens_}, {"extraDigits", extraDigits_}}; }

 private:
  static constexpr Index longestSeries = 10;
  List tokens_;
  double extraDigits_ = 0;
};

}  // namespace plainfit
