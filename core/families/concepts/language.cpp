#include "families/concepts/language.h"

#include <algorithm>

#include "base/node.h"

namespace plainfit {
namespace {

/// Every way to choose `size` of `count` things, or all of them if there are no more.
std::vector<std::vector<Index>> choicesOf(Index count, Index size) {
  std::vector<std::vector<Index>> choices(1);
  for (Index left = std::min(size, count); left > 0; --left) {
    std::vector<std::vector<Index>> longer;
    for (const std::vector<Index>& chosen : choices) {
      for (Index next = chosen.empty() ? 0 : chosen.back() + 1; next + left <= count; ++next) {
        longer.push_back(chosen);
        longer.back().push_back(next);
      }
      if (longer.size() > 5 * ConceptLanguage::largestBoundary) throw ConceptLanguage::tooLarge();
    }
    choices = std::move(longer);
  }
  return choices;
}

void readHierarchy(const Node& kinds, const std::string& column, List& names, std::vector<Index>& parents) {
  const auto nodeOf = [&](const std::string& name) {
    const auto node =
        static_cast<Index>(std::ranges::find(names.begin() + 1, names.end(), Value(name)) - names.begin());
    if (node == names.size()) names.add(name);
    parents.resize(names.size());
    return node;
  };
  for (const Field& kind : kinds.record()) {
    const Index child = nodeOf(kind.name);
    const Index parent = nodeOf(kinds[kind.name].text());
    for (Index above = parent; above != 0; above = parents[above]) {
      if (above == child)
        throw Problem("problem.hierarchy-circle", {{"column", columnRef(column)}, {"value", labelRef(kind.name)}});
    }
    parents[child] = parent;
  }
}

}  // namespace

ConceptLanguage::ConceptLanguage(const Table& table, const Settings& settings)
    : mostConditions_(static_cast<Index>(settings.numberOr("conjuncts", static_cast<double>(table.features.size())))),
      mostTerms_(settings.whole("disjuncts")) {
  constexpr Index mostValues = 100;
  const Node hierarchy(settings.value("hierarchy"), "hierarchy");
  for (const Field& field : hierarchy.record()) {
    if (std::ranges::count(table.features, field.name, &Column::name) > 0) continue;
    const List known = listOf(table.features, [](const Column& column) { return labelRef(column.name); });
    throw Problem("problem.unknown-column", {{"name", labelRef(field.name)}, {"known", known}});
  }
  for (const Column& column : table.features) {
    List names = asClasses(column).labels;
    const Index valueCount = names.size();
    if (valueCount > mostValues)
      throw Problem("problem.too-many-values", {{"column", columnRef(column.name)}, {"max", mostValues}});
    names.insert(names.begin(), "?");
    std::vector<Index> parents(names.size());
    readHierarchy(hierarchy[column.name], column.name, names, parents);
    features_.push_back({&column, std::move(names), std::move(parents), valueCount});
  }
}

bool ConceptLanguage::allows(const Term& term) const {
  return term.size() - static_cast<Index>(std::ranges::count(term, 0)) <= mostConditions_;
}

Term ConceptLanguage::termOf(Numbers features) const {
  Term term;
  for (const Feature& feature : features_) {
    const auto found = std::ranges::find(feature.names.begin() + 1, feature.names.end(),
                                         feature.column->written(features[term.size()]));
    // Only "any value" covers a number that the table does not have.
    term.push_back(static_cast<Index>(found - feature.names.begin()) % feature.names.size());
  }
  return term;
}

bool ConceptLanguage::includes(Index feature, Index general, Index specific) const {
  while (specific != general && specific != 0) specific = features_[feature].parents[specific];
  return specific == general;
}

bool ConceptLanguage::includes(const Term& general, const Term& specific) const {
  for (Index feature = 0; feature < general.size(); ++feature) {
    if (general[feature] != 0 && !includes(feature, general[feature], specific[feature])) return false;
  }
  return true;
}

bool ConceptLanguage::covers(const Hypothesis& hypothesis, const Term& term) const {
  return std::ranges::any_of(hypothesis, [&](const Term& own) { return includes(own, term); });
}

bool ConceptLanguage::includes(const Hypothesis& general, const Hypothesis& specific) const {
  return std::ranges::all_of(specific, [&](const Term& term) { return covers(general, term); });
}

Term ConceptLanguage::join(Term first, const Term& second) const {
  for (Index feature = 0; feature < width(); ++feature) {
    while (!includes(feature, first[feature], second[feature]))
      first[feature] = features_[feature].parents[first[feature]];
  }
  return first;
}

Hypothesis ConceptLanguage::tidied(const Hypothesis& terms) const {
  Hypothesis kept;
  for (const Term& term : terms) {
    if (covers(kept, term)) continue;
    std::erase_if(kept, [&](const Term& other) { return includes(term, other); });
    kept.insert(std::ranges::lower_bound(kept, term), term);
  }
  return kept;
}

std::vector<Term> ConceptLanguage::shortened(const Term& term) const {
  std::vector<Index> conditions = indexesBelow(width());
  std::erase_if(conditions, [&](Index feature) { return term[feature] == 0; });
  std::vector<Term> terms;
  for (const std::vector<Index>& kept : choicesOf(conditions.size(), mostConditions_)) {
    Term& shorter = terms.emplace_back(width());
    for (const Index condition : kept) shorter[conditions[condition]] = term[conditions[condition]];
  }
  return terms;
}

std::vector<Hypothesis> ConceptLanguage::generalisations(const Hypothesis& hypothesis, const Term& example) const {
  std::vector<Hypothesis> wider;
  for (const Term& added : shortened(example)) {
    Hypothesis terms = hypothesis;
    terms.push_back(added);
    if (terms.size() <= mostTerms_) wider.push_back(tidied(terms));
  }
  if (!wider.empty()) return wider;

  // With no room for another term, two must become one. The example, which comes last, may be one of them.
  Hypothesis terms = hypothesis;
  terms.push_back(example);
  for (const std::vector<Index>& pair : choicesOf(terms.size(), 2)) {
    const bool takesExample = pair[1] == hypothesis.size();
    for (const Term& joined : shortened(join(terms[pair[0]], terms[pair[1]]))) {
      for (const Term& last : takesExample ? std::vector<Term>{joined} : shortened(example)) {
        Hypothesis merged = terms;
        merged[pair[0]] = merged[pair[1]] = joined;
        merged.back() = last;
        wider.push_back(tidied(merged));
      }
      if (wider.size() > 5 * largestBoundary) throw tooLarge();
    }
  }
  return wider;
}

void ConceptLanguage::addSpecialisations(const Term& term, const Term& example, Hypothesis& pool) const {
  for (Index feature = 0; feature < width(); ++feature) {
    for (Index node = 1; node < nodeCount(feature); ++node) {
      // The most general nodes that leave the example out branch off the way down to it.
      const Index parent = features_[feature].parents[node];
      const bool branchesOff =
          includes(feature, parent, example[feature]) && !includes(feature, node, example[feature]);
      if (!branchesOff || !includes(feature, term[feature], parent)) continue;
      Term narrower = term;
      narrower[feature] = node;
      if (allows(narrower)) pool.push_back(narrower);
    }
  }
}

std::vector<Hypothesis> ConceptLanguage::specialisations(const Hypothesis& hypothesis, const Term& example) const {
  Hypothesis pool;
  for (const Term& term : hypothesis) {
    if (includes(term, example)) {
      addSpecialisations(term, example, pool);
    } else {
      pool.push_back(term);
    }
  }
  if (pool.size() > 5 * largestBoundary) throw tooLarge();
  pool = tidied(pool);
  std::vector<Hypothesis> narrower;
  for (const std::vector<Index>& chosen : choicesOf(pool.size(), mostTerms_)) {
    narrower.emplace_back();
    for (const Index term : chosen) narrower.back().push_back(pool[term]);
  }
  return narrower;
}

List ConceptLanguage::written(const Term& term) const {
  return listOf(width(), [&](Index feature) { return features_[feature].names[term[feature]]; });
}

Value ConceptLanguage::written(const Hypothesis& hypothesis) const {
  if (mostTerms_ > 1) return listOf(hypothesis, [&](const Term& term) { return written(term); });
  return hypothesis.empty() ? List(width()) : written(hypothesis.front());
}

std::optional<Hypothesis> ConceptLanguage::read(const Value& written) const {
  const auto* names = written.as<List>();
  if (names == nullptr || names->size() != width()) return std::nullopt;
  if (std::ranges::count(*names, Value()) > 0) return Hypothesis();
  Term term;
  for (const Feature& feature : features_) {
    term.push_back(static_cast<Index>(std::ranges::find(feature.names, (*names)[term.size()]) - feature.names.begin()));
    if (term.back() == feature.names.size()) return std::nullopt;
  }
  return Hypothesis{term};
}

Formula ConceptLanguage::told(const Hypothesis& hypothesis) const {
  Formula formula;
  if (hypothesis.empty()) return formula.add("∅");
  for (const Term& term : hypothesis) {
    if (&term != hypothesis.data()) formula.add("∨");
    for (Index feature = 0; feature < width(); ++feature) {
      formula.add(feature == 0 ? "(" : ",",
                  term[feature] == 0 ? Value("?") : labelRef(features_[feature].names[term[feature]]));
    }
    formula.add(")");
  }
  return formula;
}

}  // namespace plainfit
