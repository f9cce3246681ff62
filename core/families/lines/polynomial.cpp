#include "families/lines/polynomial.h"

#include <algorithm>
#include <utility>

namespace plainfit {

Polynomial::Polynomial(std::span<const Input> inputs, Index degree) : inputCount_(inputs.size()) {
  constexpr Index mostProducts = 500;
  for (Index input = 0; input < inputs.size(); ++input) terms_.push_back({input});
  parents_.resize(size());
  for (Index parent = 0; parent < size() && terms_[parent].size() < degree; ++parent) {
    if (inputs[terms_[parent].front()].label) continue;
    for (Index input = terms_[parent].back(); input < inputs.size(); ++input) {
      if (inputs[input].label) continue;
      Term product = terms_[parent];
      product.push_back(input);
      terms_.push_back(std::move(product));
      parents_.push_back(parent);
    }
    if (size() - inputs.size() > mostProducts) {
      throw Problem("problem.too-many-terms", {{"degree", degree}, {"max", mostProducts}});
    }
  }
  for (Index term = 0; term < size(); ++term) positions_[terms_[term]] = term;
  positions_[Term()] = size();
}

void Polynomial::evaluate(Numbers inputs, std::span<double> terms) const {
  copyInto(terms, inputs);
  addProducts(terms, 1);
}

void Polynomial::addProducts(std::span<double> terms, Index count) const {
  for (Index term = inputCount_; term < size(); ++term) {
    for (Index row = 0; row < count; ++row) {
      terms[(term * count) + row] = terms[(parents_[term] * count) + row] * terms[(terms_[term].back() * count) + row];
    }
  }
}

std::vector<double> Polynomial::multiplyOut(Numbers coefficients, Numbers offsets, Numbers spreads) const {
  std::vector<double> expanded(size() + 1);
  expanded.back() = coefficients.back();
  for (Index term = 0; term < size(); ++term) {
    if (coefficients[term] == 0) continue;
    std::map<Term, double> product{{Term(), coefficients[term]}};
    for (const Index input : terms_[term]) {
      std::map<Term, double> next;
      for (const auto& [factors, coefficient] : product) {
        Term longer = factors;
        longer.push_back(input);
        next[longer] += coefficient / spreads[input];
        next[factors] -= coefficient * offsets[input] / spreads[input];
      }
      product = std::move(next);
    }
    for (const auto& [factors, coefficient] : product) expanded[positions_.at(factors)] += coefficient;
  }
  return expanded;
}

List Polynomial::written(Index term, FunctionRef<Value(Index)> token) const {
  const Term& factors = terms_[term];
  List tokens;
  for (auto factor = factors.begin(); factor != factors.end();) {
    const auto power = std::count(factor, factors.end(), *factor);
    tokens.append({"×", token(*factor)});
    if (power > 1) tokens.append({"^", power});
    factor += power;
  }
  return tokens;
}

}  // namespace plainfit
