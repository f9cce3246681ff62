#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/node.h"

namespace plainfit {

/// A name, or a variable, whose name starts with "?". Each use of a rule has its own copy of that rule's variables.
struct Term {
  std::string name;
  Index copy = 0;

  [[nodiscard]] bool isVariable() const { return name.starts_with('?'); }
  bool operator==(const Term& other) const = default;
};

/// A statement, such as part(?x, handle): its predicate, and then its arguments.
using Atom = std::vector<Term>;

struct Clause {
  Atom conclusion;
  /// None in a fact.
  std::vector<Atom> conditions;
};

/// These throw a Problem for another shape, or for too many.
Atom readAtom(const Node& source);
std::vector<Clause> readFacts(const Node& source);
std::vector<Clause> readRules(const Node& source);

Atom copied(Atom atom, Index copy);

/// What some variables stand for.
class Bindings {
 public:
  /// Makes two atoms the same, if they can be. If not, some variables may have been bound all the same.
  bool unify(const Atom& one, const Atom& other);
  [[nodiscard]] Atom applied(Atom atom) const;
  [[nodiscard]] Index size() const { return bound_.size(); }
  /// Forgets all but the first so many.
  void shrinkTo(Index size) { bound_.resize(size); }

 private:
  [[nodiscard]] Term valueOf(Term term) const;

  std::vector<std::pair<Term, Term>> bound_;
};

/// Gives the variables of some atoms names that tell them apart: ?p, ?p2 and so on.
class Naming {
 public:
  /// As a document has it.
  List written(const Atom& atom);
  /// As a message's argument.
  Value told(const Atom& atom);

 private:
  std::vector<std::pair<Term, std::string>> names_;
};

}  // namespace plainfit
