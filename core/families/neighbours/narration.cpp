#include "families/neighbours/narration.h"

#include <algorithm>
#include <cmath>

#include "model/narration.h"

namespace plainfit {
namespace {

using Neighbours = std::span<const Neighbour>;

Value rowsOf(const KnnSearch& search, Neighbours neighbours) {
  return trainingRowRefs(*search.data, neighbours, &Neighbour::example);
}

Value distancesOf(Neighbours neighbours) {
  return listOf(neighbours, [](const Neighbour& neighbour) { return neighbour.distance; });
}

double targetOf(const KnnSearch& search, Index place) {
  return search.data->train().targets[search.nearest.chosen()[place].example];
}

Steps tellDistances(const KnnSearch* search, std::vector<Index> examples, std::vector<Neighbour>* measured) {
  const Dataset& data = *search->data;
  const std::vector<double> query = data.encoder().encode(search->features);
  for (const Index place : orderOf(std::vector<double>(examples.begin(), examples.end()))) {
    const Index example = examples[place];
    const double distance = std::sqrt(squaredDistance((*search->points)[example], query));
    measured->push_back({example, distance});
    co_yield Step(Level::detail, "step.knn.distance", [&] {
      const Formula sum = distanceFormula(data.encoder(), search->features, data.train().features[example], distance);
      return Record{{"row", rowRef(data.train().rows[example])}, {"sum", sum}};
    });
  }
}

Steps tellTreeSearch(const KnnSearch* search, std::vector<Neighbour>* measured) {
  for (const KdTree::Visit& visit : search->visits) {
    const auto examples = search->tree->examplesIn(search->tree->cells()[visit.cell]);
    co_yield Step(Level::detail, visit.skipped ? "step.knn.skip-cell" : "step.knn.visit-cell", [&] {
      return Record{{"cell", visit.cell}, {"count", examples.size()}, {"gap", visit.gap}, {"reach", visit.reach}};
    });
    if (visit.skipped) continue;
    Steps distances = tellDistances(search, std::vector<Index>(examples.begin(), examples.end()), measured);
    while (distances.next()) co_yield distances.item();
  }
  co_yield Step(Level::example, "step.knn.tree-saving",
                [&] { return Record{{"measured", measured->size()}, {"count", search->points->rows()}}; });
}

/// The chosen neighbours and the next few, in the order that the tie rule gives them.
Record ranking(const KnnSearch& search, const std::vector<Neighbour>& measured) {
  constexpr Index runnersUp = 5;
  Nearest ranked(std::min(measured.size(), search.nearest.chosen().size() + runnersUp));
  ranked.reset(search.nearest.rounding());
  for (const Neighbour& neighbour : measured) ranked.offer(neighbour.example, square(neighbour.distance));
  ranked.settle();
  return {{"rows", rowsOf(search, ranked.chosen())}, {"distances", distancesOf(ranked.chosen())}};
}

Record tieTold(const KnnSearch& search) {
  const Nearest& nearest = search.nearest;
  return {{"rows", rowsOf(search, nearest.tied())},
          {"distance", nearest.tied().front().distance},
          {"kept", rowsOf(search, nearest.chosen().subspan(nearest.certain().size()))},
          {"matters", search.vote.dependsOnTie(nearest)}};
}

Record meanTold(const KnnSearch& search, bool isWeighted) {
  const Numbers weights = search.vote.weights();
  Formula formula;
  if (weights.size() == 1)
    return {{"rows", rowsOf(search, search.nearest.chosen())}, {"sum", search.data->told(search.vote.answer())}};
  formula.add("(").series(weights.size(), "+", [&](Index place) {
    if (isWeighted) formula.add(weights[place], "×");
    formula.add(search.data->told(targetOf(search, place)));
  });
  formula.add(")", "/", sum(weights), "=", search.data->told(search.vote.answer()));
  return {{"rows", rowsOf(search, search.nearest.chosen())}, {"sum", formula}};
}

Record tallyTold(const KnnSearch& search, Index classNumber) {
  const Numbers weights = search.vote.weights();
  std::vector<Neighbour> voters;
  std::vector<double> votes;
  for (Index place = 0; place < weights.size(); ++place) {
    if (targetOf(search, place) != static_cast<double>(classNumber)) continue;
    voters.push_back(search.nearest.chosen()[place]);
    votes.push_back(weights[place]);
  }
  const Numbers tallies = search.vote.tallies();
  Formula formula = weighted(search.data->weightOf(static_cast<double>(classNumber)));
  if (votes.size() > 1) formula.add("(");
  formula.series(votes.size(), "+", [&](Index vote) { formula.add(votes[vote]); });
  if (votes.size() > 1) formula.add(")");
  formula.add("/", sum(tallies), "=", tallies[classNumber] / sum(tallies));
  return {{"class", search.data->told(static_cast<double>(classNumber))},
          {"rows", rowsOf(search, voters)},
          {"sum", formula}};
}

Steps tellAnswer(const KnnSearch* search) {
  const Dataset& data = *search->data;
  const Vote& vote = search->vote;
  const Neighbours chosen = search->nearest.chosen();
  const bool isWeighted = std::ranges::any_of(vote.weights(), [](double weight) { return weight != 1; });
  if (isWeighted) {
    co_yield Step(Level::example, vote.hasExactMatch() ? "step.knn.exact-match" : "step.knn.weights",
                  [&] { return Record{{"rows", rowsOf(*search, chosen)}, {"weights", listOf(vote.weights())}}; });
  }
  if (data.classCount() == 0) {
    co_yield Step(Level::epoch, isWeighted ? "step.knn.weighted-mean" : "step.knn.mean",
                  [&] { return meanTold(*search, isWeighted); });
    co_return;
  }
  for (Index classNumber = 0; classNumber < data.classCount(); ++classNumber) {
    if (vote.tallies()[classNumber] == 0) continue;
    co_yield Step(Level::example, "step.knn.tally", [&] { return tallyTold(*search, classNumber); });
  }
  co_yield Step(Level::epoch, vote.leadingClasses().size() > 1 ? "step.knn.tied-vote" : "step.knn.vote", [&] {
    const auto told = [&](Index classNumber) { return data.told(static_cast<double>(classNumber)); };
    return Record{{"class", data.told(vote.answer())},
                  {"classes", listOf(vote.leadingClasses(), told)},
                  {"rows", rowsOf(*search, chosen)}};
  });
}

}  // namespace

Steps tellKnn(KnnSearch search) {
  co_yield Step(Level::example, "step.query", [&] { return featuresTold(*search.data, search.features); });
  std::vector<Neighbour> measured;
  Steps searching = search.tree != nullptr ? tellTreeSearch(&search, &measured)
                                           : tellDistances(&search, indexesBelow(search.points->rows()), &measured);
  while (searching.next()) co_yield searching.item();

  const Neighbours chosen = search.nearest.chosen();
  co_yield Step(Level::example, "step.knn.rank", [&] { return ranking(search, measured); });
  if (search.nearest.leftOutATie()) co_yield Step(Level::epoch, "step.knn.tie", [&] { return tieTold(search); });
  co_yield Step(Level::epoch, "step.knn.nearest", [&] {
    return Record{{"k", chosen.size()}, {"rows", rowsOf(search, chosen)}, {"distances", distancesOf(chosen)}};
  });
  co_yield tellAnswer(&search);
}

}  // namespace plainfit
