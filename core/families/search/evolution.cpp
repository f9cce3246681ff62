#include "families/search/evolution.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/formula.h"
#include "base/node.h"

namespace plainfit {
namespace {

constexpr Index mostIndividuals = 500;

Value told(const Genome& genome) { return Formula().add(genome); }

}  // namespace

std::vector<Parameter> Evolution::parameters(Index population, Index generations,
                                             std::initializer_list<const char*> selections) {
  return {Parameter::whole("population", population, {2, mostIndividuals}, {2, 100}),
          Parameter::whole("generations", generations, {0, 5000}, {0, 200}),
          Parameter::rate("mutation", 0.03, {0, 1}, {0.001, 0.5}),
          Parameter::number("crossover", 0.8, {0, 1}, {0, 1}).rarelyNeeded(),
          Parameter::choice("selection", selections).rarelyNeeded(),
          Parameter::structure("firstGenomes", List()).setInPicture()};
}

std::vector<const char*> Evolution::stepCodes() {
  return {"step.genetic.start", "step.genetic.roulette", "step.genetic.tournament", "step.genetic.cross",
          "step.genetic.copy",  "step.genetic.mutate",   "step.genetic.generation"};
}

Evolution::Evolution(Puzzle puzzle, const Settings& settings, std::uint64_t seed)
    : puzzle_(std::move(puzzle)), settings_(settings), random_(seed) {
  const std::vector<Node> given = Node(settings.value("firstGenomes"), "firstGenomes").items();
  for (Index place = 0; place < settings.whole("population"); ++place) {
    Genome genome = place < given.size() ? given[place].text() : Genome(puzzle_.length(), '0');
    if (genome.size() != puzzle_.length() || genome.find_first_not_of("01") != Genome::npos)
      throw Problem("problem.genome", {{"value", labelRef(genome)}, {"count", puzzle_.length()}});
    for (char& gene : genome) {
      if (place >= given.size() && random_.below(2) == 0) flip(gene);
    }
    population_.push_back(judged(std::move(genome)));
  }
  firstFitnesses_ = fitnesses();
  climber_ = population_.front();
  record(0);
}

Steps Evolution::run() {
  co_yield Step(Level::epoch, "step.genetic.start", [&] { return generationTold(0); });
  for (Index generation = 1; generation <= settings_.whole("generations"); ++generation) {
    // The best is kept as it is, so it is never lost.
    std::vector<Individual> next{best()};
    while (next.size() < population_.size()) {
      // One pair in each generation stands for all in the main story.
      co_yield breed(next.size() == 1 ? Level::example : Level::detail);
      for (const Genome& child : breeding_.children) {
        if (next.size() < population_.size()) next.push_back(judged(child));
      }
    }
    for (const Index parent : breeding_.parents) breeding_.goneParents.push_back(population_[parent].genome);
    population_ = std::move(next);
    climb();
    record(generation);
    co_yield Step(Level::epoch, "step.genetic.generation", [&] { return generationTold(generation); });
  }
}

Steps Evolution::select(Level level) {
  if (settings_.is("selection", "tournament")) {
    const std::array rivals{random_.below(population_.size()), random_.below(population_.size())};
    const Index winner = breeding_.parents.emplace_back(
        rivals.at(population_[rivals[1]].fitness > population_[rivals[0]].fitness ? 1 : 0));
    co_yield Step(level, "step.genetic.tournament", [&] {
      return Record{{"first", rivals[0] + 1},
                    {"second", rivals[1] + 1},
                    {"fitnesses", List{population_[rivals[0]].fitness, population_[rivals[1]].fitness}},
                    {"number", winner + 1}};
    });
    co_return;
  }
  std::vector<double> weights = fitnesses();
  if (sum(weights) == 0) std::ranges::fill(weights, 1);
  const Index drawn = breeding_.parents.emplace_back(random_.weighted(weights));
  co_yield Step(level, "step.genetic.roulette", [&] {
    return Record{{"number", drawn + 1},
                  {"sum", Formula().add(weights[drawn], "/", sum(weights), "=", weights[drawn] / sum(weights))}};
  });
}

Steps Evolution::breed(Level level) {
  breeding_ = {};
  co_yield select(level);
  co_yield select(level);

  std::vector<Genome>& children =
      breeding_.children = {population_[breeding_.parents[0]].genome, population_[breeding_.parents[1]].genome};
  if (random_.between(0, 1) < settings_.number("crossover")) breeding_.cut = 1 + random_.below(puzzle_.length() - 1);
  for (Index gene = breeding_.cut; breeding_.cut > 0 && gene < puzzle_.length(); ++gene)
    std::swap(children[0][gene], children[1][gene]);
  co_yield Step(level, breeding_.cut > 0 ? "step.genetic.cross" : "step.genetic.copy",
                [&] { return Record{{"cut", breeding_.cut}, {"children", listOf(children, told)}}; });

  const double chance = settings_.number("mutation");
  Index count = 0;
  for (Genome& child : children) {
    List flipped;
    for (Index gene = 0; gene < child.size(); ++gene) {
      if (random_.between(0, 1) >= chance) continue;
      flip(child[gene]);
      flipped.add(gene);
    }
    count += flipped.size();
    breeding_.flipped.add(std::move(flipped));
  }
  co_yield Step(level, "step.genetic.mutate", [&] {
    return Record{{"chance", chance},
                  {"count", count},
                  {"fitnesses", listOf(children, [&](const Genome& child) { return puzzle_.fitnessOf(child); })}};
  });
}

/// A neighbour is taken if it is no worse.
void Evolution::climb() {
  for (Index attempt = 1; attempt < population_.size(); ++attempt) {
    Individual neighbour = judged(puzzle_.neighbourOf(climber_.genome, random_));
    if (neighbour.fitness >= climber_.fitness) climber_ = std::move(neighbour);
  }
}

Individual Evolution::judged(Genome genome) const {
  const double fitness = puzzle_.fitnessOf(genome);
  return {std::move(genome), fitness};
}

const Individual& Evolution::best() const { return *std::ranges::max_element(population_, {}, &Individual::fitness); }

std::vector<double> Evolution::fitnesses() const {
  std::vector<double> all(population_.size());
  std::ranges::transform(population_, all.begin(), &Individual::fitness);
  return all;
}

void Evolution::record(Index generation) {
  const auto time = static_cast<double>(generation);
  bestCurve_.add(time, best().fitness);
  meanCurve_.add(time, mean(fitnesses()));
  climberCurve_.add(time, climber_.fitness);
}

Record Evolution::generationTold(Index generation) const {
  Formula average;
  average.meanOf(population_.size(), [&](Index each) { average.add(population_[each].fitness); });
  return {{"generation", generation},
          {"count", population_.size()},
          {"best", best().fitness},
          {"sum", average.add("=", mean(fitnesses()))},
          {"climber", climber_.fitness}};
}

Record Evolution::learned() const {
  const double total = sum(firstFitnesses_);
  const auto chanceOf = [&](double fitness) {
    return total > 0 ? fitness / total : 1 / static_cast<double>(population_.size());
  };
  return {{"best", best().genome},
          {"fitness", best().fitness},
          {"climberFitness", climber_.fitness},
          {"firstFitnesses", listOf(firstFitnesses_)},
          {"firstChances", listOf(firstFitnesses_, chanceOf)}};
}

Record Evolution::snapshot(FunctionRef<List(const Genome&)> pictured) const {
  const auto shown = [&](const Individual& each) {
    return Record{{"genome", each.genome}, {"fitness", each.fitness}, {"numbers", pictured(each.genome)}};
  };
  return {{"population", listOf(population_, shown)},
          {"climber", shown(climber_)},
          {"genesPerNumber", puzzle_.genesPerNumber()},
          {"breeding", Record{{"parents", listOf(breeding_.parents)},
                              {"goneParents", listOf(breeding_.goneParents)},
                              {"cut", breeding_.cut},
                              {"children", listOf(breeding_.children)},
                              {"flipped", breeding_.flipped}}},
          {"curves",
           Record{{"best", bestCurve_.points()}, {"mean", meanCurve_.points()}, {"climber", climberCurve_.points()}}}};
}

}  // namespace plainfit
