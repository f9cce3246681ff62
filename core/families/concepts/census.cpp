#include "families/concepts/census.h"

#include <algorithm>

namespace plainfit {
namespace {

using Options = std::vector<std::vector<Index>>;

/// The most comparisons of a term with an example that one listing may cost.
constexpr double mostWork = 2e6;
constexpr double mostListed = 100'000;

double combinationCount(const Options& options) {
  double count = 1;
  for (const std::vector<Index>& nodes : options) count *= static_cast<double>(nodes.size());
  return count;
}

std::vector<Term> combinationsOf(const Options& options) {
  std::vector<Term> terms(static_cast<Index>(combinationCount(options)), Term(options.size()));
  for (Index number = 0; number < terms.size(); ++number) {
    Index rest = number;
    for (Index feature = options.size(); feature-- > 0; rest /= options[feature].size()) {
      terms[number][feature] = options[feature][rest % options[feature].size()];
    }
  }
  return terms;
}

/// A lone term must include every positive example, which leaves few nodes to try.
Options usefulNodes(const ConceptLanguage& language, const std::vector<ConceptExample>& examples) {
  Options options;
  for (Index feature = 0; feature < language.width(); ++feature) {
    options.push_back(indexesBelow(language.nodeCount(feature)));
    for (const ConceptExample& example : examples) {
      if (!example.isPositive || language.mostTerms() > 1) continue;
      std::erase_if(options.back(),
                    [&](Index node) { return !language.includes(feature, node, example.term[feature]); });
    }
  }
  return options;
}

}  // namespace

std::optional<std::vector<Hypothesis>> listFitting(const ConceptLanguage& language,
                                                   const std::vector<ConceptExample>& examples) {
  const Options options = usefulNodes(language, examples);
  const double most = std::min(mostListed, mostWork / static_cast<double>(examples.size() + 1));
  if (combinationCount(options) > most) return std::nullopt;
  std::vector<Term> terms = combinationsOf(options);
  std::erase_if(terms, [&](const Term& term) {
    const auto wronglyCovers = [&](const ConceptExample& example) {
      return !example.isPositive && language.includes(term, example.term);
    };
    return !language.allows(term) || std::ranges::any_of(examples, wronglyCovers);
  });

  std::vector<Hypothesis> all(1);
  for (Index shorter = 0; shorter < all.size() && all[shorter].size() < language.mostTerms(); ++shorter) {
    const Hypothesis start = all[shorter];
    for (auto term = start.empty() ? terms.begin() : std::ranges::upper_bound(terms, start.back()); term != terms.end();
         ++term) {
      const auto overlaps = [&](const Term& own) {
        return language.includes(own, *term) || language.includes(*term, own);
      };
      if (std::ranges::any_of(start, overlaps)) continue;
      all.push_back(start);
      all.back().push_back(*term);
    }
    if (static_cast<double>(all.size()) > most + 1) return std::nullopt;
  }
  std::erase_if(all, [&](const Hypothesis& hypothesis) {
    return std::ranges::any_of(examples, [&](const ConceptExample& example) {
      return example.isPositive && !language.covers(hypothesis, example.term);
    });
  });
  return all;
}

std::optional<Suggestion> suggestExample(const ConceptLanguage& language, const std::vector<Hypothesis>& fitting,
                                         const Term& start) {
  Suggestion best{.example = start};
  const auto smallerSide = [&](Index yesCount) { return std::min(yesCount, fitting.size() - yesCount); };
  const auto consider = [&](const Term& example) {
    const auto yesCount = static_cast<Index>(
        std::ranges::count_if(fitting, [&](const Hypothesis& each) { return language.covers(each, example); }));
    if (smallerSide(yesCount) > smallerSide(best.yesCount)) best = {example, yesCount};
  };
  Options values;
  for (Index feature = 0; feature < language.width(); ++feature) {
    values.push_back(indexesBelow(language.valueCount(feature) + 1));
    values.back().erase(values.back().begin());
  }
  if (combinationCount(values) <= std::min(mostListed, mostWork / static_cast<double>(fitting.size()))) {
    for (const Term& example : combinationsOf(values)) consider(example);
  } else {
    for (Index feature = 0; feature < language.width(); ++feature) {
      for (Term example = best.example; const Index value : values[feature]) {
        example[feature] = value;
        consider(example);
      }
    }
  }
  return smallerSide(best.yesCount) > 0 ? std::optional(best) : std::nullopt;
}

}  // namespace plainfit
