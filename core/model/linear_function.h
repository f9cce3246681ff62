#pragma once

#include <cmath>
#include <vector>

#include "base/formula.h"
#include "base/step.h"
#include "data/dataset.h"
#include "model/model.h"

namespace plainfit {

/// A sum of named or numbered terms, in the table's units: what every fitted line, plane or curve comes down to.
struct Terms {
  std::vector<double> weights;
  /// The tokens that each weight multiplies.
  std::vector<List> factors;
  double intercept = 0;

  void writeInto(Formula& formula) const;
};

/// w·x + b over an encoder's inputs.
struct LinearFunction {
  std::vector<double> weights;
  double intercept = 0;

  [[nodiscard]] double operator()(Numbers inputs) const { return dot(weights, inputs) + intercept; }

  /// Adds `factor` times the inputs to the weights, and `factor` to the intercept.
  void add(double factor, Numbers inputs) {
    addScaled(weights, factor, inputs);
    intercept += factor;
  }
  /// Moves the weights and then the intercept, each by its own amount.
  void moveBy(Numbers way) {
    addScaled(weights, 1, way.first(weights.size()));
    intercept += way.back();
  }
  [[nodiscard]] double length() const { return std::sqrt(dot(weights, weights) + square(intercept)); }

  /// For a drill: the weights and then the intercept, and the function that the last of some such answers stands for.
  [[nodiscard]] List listed() const;
  [[nodiscard]] LinearFunction orLastOf(const std::vector<List>& answers) const;
  /// The same after adding `rate` times `change`, as someone who makes the slip would.
  [[nodiscard]] List listedAfter(double rate, const LinearFunction& change, Slip slip) const;
  [[nodiscard]] DrillPart partFrom(const LinearFunction& before, const Encoder& encoder, Message question) const;

  /// The same function of unscaled inputs, and back.
  [[nodiscard]] LinearFunction inTableUnits(const Encoder& encoder) const;
  [[nodiscard]] LinearFunction inScaledUnits(const Encoder& encoder) const;
  /// `weights` and `intercept` for a result: in the table's units, with 0 for each input that was left out.
  [[nodiscard]] Record reported(const Encoder& encoder) const;
  /// In the table's units.
  [[nodiscard]] Terms namedTerms(const Encoder& encoder) const;
  /// `result` = w₁ × name₁ + … + b, in the table's units. An intercept up to `negligible` is written as 0.
  [[nodiscard]] Formula equation(const Encoder& encoder, const Value& result, double negligible = 0) const;
};

/// For the table of all weights: the terms' `names`, and the `sums` that give the `results`. Where each term is one
/// input, a lone sum also has the `effects` of moving each feature by its deviation, which can be compared whatever the
/// units.
Record weightTable(const Dataset& data, const Encoder& encoder, std::span<const Terms> sums, const List& results);

/// The steps of a regression's prediction: the equation with the query's numbers in it, then the error if the truth
/// is known. `sum` is that equation's right-hand side.
Steps explainRegression(const Dataset* data, Query query, Formula sum, double prediction);

/// The same for a line over an encoder's inputs.
Steps explainLine(const Dataset* data, const Encoder& encoder, const LinearFunction& line, Query query);

}  // namespace plainfit
