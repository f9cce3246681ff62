#pragma once

#include "base/value.h"

namespace plainfit {

/// Arithmetic written out: numbers, signs and references in reading order. It is the same in every language.
class Formula {
 public:
  template <typename... Tokens>
  [[gnu::always_inline]] Formula& add(const Tokens&... tokens) noexcept {
    (addToken(tokens), ...);
    return *this;
  }

  /// Calls `addTerm(i)` for each term, with `sign` between terms. The middle of a long series becomes "…".
  Formula& series(Index count, const char* sign, FunctionRef<void(Index)> addTerm) noexcept;
  /// (a + b + c) / 3, or a lone term by itself.
  Formula& meanOf(Index count, FunctionRef<void(Index)> addTerm) noexcept;
  /// For an equation with names in it, whose weights need more digits where large terms nearly cancel. A sum of numbers
  /// needs no help: the page works it out, and prints the digits that make it hold.
  Formula& allowForCancelling(double largestTerm, double sum) noexcept;

  operator Value() const noexcept;

 private:
  void addToken(const char* sign) noexcept;
  void addToken(double number) noexcept;
  void addToken(const Value& token) noexcept;

  List tokens_;
  double extraDigits_ = 0;
};

}  // namespace plainfit
