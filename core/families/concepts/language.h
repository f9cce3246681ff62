#pragma once

#include <optional>
#include <vector>

#include "base/formula.h"
#include "base/matrix.h"
#include "base/message.h"
#include "base/parameters.h"
#include "data/table.h"

namespace plainfit {

/// For each feature, a node of its hierarchy, where 0 is "any value". An example is a term of plain values.
using Term = std::vector<Index>;
/// Terms joined by "or", sorted, with none inside another. With no terms it covers nothing.
using Hypothesis = std::vector<Term>;

/// What hypotheses can say, which is the learner's bias: each feature's values and their `hierarchy`, at most
/// `conjuncts` conditions in a term, and at most `disjuncts` terms.
class ConceptLanguage {
 public:
  /// Throws a Problem for a faulty hierarchy.
  ConceptLanguage(const Table& table, const Settings& settings);

  [[nodiscard]] Index width() const { return features_.size(); }
  [[nodiscard]] Index mostTerms() const { return mostTerms_; }
  [[nodiscard]] Index nodeCount(Index feature) const { return features_[feature].parents.size(); }
  /// The plain values are the nodes from 1 up to and including this.
  [[nodiscard]] Index valueCount(Index feature) const { return features_[feature].valueCount; }
  [[nodiscard]] bool allows(const Term& term) const;
  [[nodiscard]] Term termOf(Numbers features) const;

  [[nodiscard]] bool includes(Index feature, Index general, Index specific) const;
  [[nodiscard]] bool includes(const Term& general, const Term& specific) const;
  [[nodiscard]] bool covers(const Hypothesis& hypothesis, const Term& term) const;
  /// Each term of `specific` lies inside a term of `general`.
  [[nodiscard]] bool includes(const Hypothesis& general, const Hypothesis& specific) const;
  /// The most specific term that includes both, whatever its length.
  [[nodiscard]] Term join(Term first, const Term& second) const;

  /// All the least changes that make a hypothesis cover an example, or leave it out; some may be more than least.
  /// Both throw `tooLarge()` sooner than list very many.
  [[nodiscard]] std::vector<Hypothesis> generalisations(const Hypothesis& hypothesis, const Term& example) const;
  [[nodiscard]] std::vector<Hypothesis> specialisations(const Hypothesis& hypothesis, const Term& example) const;

  /// A term is a list such as ["small", "?"]. Where several terms are allowed, a hypothesis is a list of them.
  [[nodiscard]] List written(const Term& term) const;
  [[nodiscard]] Value written(const Hypothesis& hypothesis) const;
  [[nodiscard]] Formula told(const Hypothesis& hypothesis) const;
  /// The reverse of `written` for one term; none if it is not of this language.
  [[nodiscard]] std::optional<Hypothesis> read(const Value& written) const;
  [[nodiscard]] const List& namesOf(Index feature) const { return features_[feature].names; }

  static constexpr Index largestBoundary = 1000;
  static Problem tooLarge() { return Problem("problem.boundary-too-large", {{"max", largestBoundary}}); }

 private:
  struct Feature {
    const Column* column;
    List names;
    std::vector<Index> parents;
    Index valueCount;
  };

  [[nodiscard]] Hypothesis tidied(const Hypothesis& terms) const;
  [[nodiscard]] std::vector<Term> shortened(const Term& term) const;
  void addSpecialisations(const Term& term, const Term& example, Hypothesis& pool) const;

  std::vector<Feature> features_;
  Index mostConditions_;
  Index mostTerms_;
};

}  // namespace plainfit
