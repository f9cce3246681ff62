#include "families/concepts/logic.h"

#include <algorithm>

#include "base/formula.h"

namespace plainfit {
namespace {

std::vector<Node> itemsUpTo(const Node& source, Index most) {
  if (source.list().size() > most) throw Problem("problem.too-many-statements", {{"max", most}});
  return source.items();
}

}  // namespace

Atom readAtom(const Node& source) {
  constexpr Index mostArguments = 6;
  Atom atom;
  for (const Node& word : source.items()) atom.push_back({word.text()});
  const auto isEmpty = [](const Term& term) { return term.name.empty(); };
  if (atom.empty() || atom.size() > 1 + mostArguments || atom.front().isVariable() ||
      std::ranges::any_of(atom, isEmpty))
    throw Problem("problem.statement", {{"max", mostArguments}});
  return atom;
}

std::vector<Clause> readFacts(const Node& source) {
  std::vector<Clause> facts;
  for (const Node& fact : itemsUpTo(source, 100)) {
    facts.push_back({readAtom(fact)});
    if (std::ranges::any_of(facts.back().conclusion, &Term::isVariable))
      throw Problem("problem.fact-with-variable", {{"fact", Naming().told(facts.back().conclusion)}});
  }
  return facts;
}

std::vector<Clause> readRules(const Node& source) {
  std::vector<Clause> rules;
  for (const Node& rule : itemsUpTo(source, 100)) {
    rule.allowOnly({"if", "then"});
    rules.push_back({readAtom(rule["then"])});
    for (const Node& condition : itemsUpTo(rule["if"], 10)) rules.back().conditions.push_back(readAtom(condition));
  }
  return rules;
}

Atom copied(Atom atom, Index copy) {
  for (Term& term : atom) term.copy = term.isVariable() ? copy : 0;
  return atom;
}

Term Bindings::valueOf(Term term) const {
  // A variable is only ever bound to one that is still free, so one pass follows any chain.
  for (const auto& [variable, value] : bound_) {
    if (variable == term) term = value;
  }
  return term;
}

bool Bindings::unify(const Atom& one, const Atom& other) {
  if (one.size() != other.size() || one.front() != other.front()) return false;
  for (Index place = 1; place < one.size(); ++place) {
    const Term first = valueOf(one[place]);
    const Term second = valueOf(other[place]);
    if (first == second) continue;
    if (!first.isVariable() && !second.isVariable()) return false;
    bound_.push_back(second.isVariable() ? std::pair(second, first) : std::pair(first, second));
  }
  return true;
}

Atom Bindings::applied(Atom atom) const {
  for (Term& term : atom) term = valueOf(term);
  return atom;
}

List Naming::written(const Atom& atom) {
  return listOf(atom, [&](const Term& term) {
    if (!term.isVariable()) return term.name;
    const auto known = std::ranges::find(names_, term, &std::pair<Term, std::string>::first);
    if (known != names_.end()) return known->second;
    std::string name = term.name;
    for (Index number = 2; std::ranges::count(names_, name, &std::pair<Term, std::string>::second) > 0; ++number)
      name = term.name + std::to_string(number);
    return names_.emplace_back(term, name).second;
  });
}

Value Naming::told(const Atom& atom) {
  const List words = written(atom);
  Formula formula = Formula().add(labelRef(words.front()));
  for (Index place = 1; place < words.size(); ++place) formula.add(place == 1 ? "(" : ",", labelRef(words[place]));
  return words.size() > 1 ? formula.add(")") : formula;
}

}  // namespace plainfit
