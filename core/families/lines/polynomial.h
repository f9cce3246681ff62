#pragma once

#include <map>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "data/encoder.h"

namespace plainfit {

/// Every product of up to `degree` inputs, lowest degree first: a, b, a², ab, b², …
/// One-hot inputs appear alone, since their powers would only repeat them.
class Polynomial {
 public:
  /// The inputs that are multiplied, in rising order: a²b is {0, 0, 1}.
  using Term = std::vector<Index>;

  /// Throws a Problem if there would be too many terms.
  Polynomial(std::span<const Input> inputs, Index degree);

  [[nodiscard]] Index size() const { return terms_.size(); }
  [[nodiscard]] const Term& term(Index term) const { return terms_[term]; }
  void evaluate(Numbers inputs, std::span<double> terms) const;
  /// The same for `count` rows at once. `terms` has that many numbers for each term, with the inputs filled in.
  void addProducts(std::span<double> terms, Index count) const;

  /// Takes the coefficients of a polynomial in (x − offset) / spread and gives those of the same function in x.
  /// Both lists have the constant last.
  [[nodiscard]] std::vector<double> multiplyOut(Numbers coefficients, Numbers offsets, Numbers spreads) const;

  /// A term as a formula's tokens, "× a ^ 2 × b", with `token(input)` for each input.
  [[nodiscard]] List written(Index term, FunctionRef<Value(Index)> token) const;

 private:
  Index inputCount_;
  std::vector<Term> terms_;
  /// For each term, the earlier term that lacks only its last factor.
  std::vector<Index> parents_;
  std::map<Term, Index> positions_;
};

}  // namespace plainfit
