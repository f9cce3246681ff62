#include "families/concepts/prover.h"

#include <algorithm>
#include <utility>

namespace plainfit {
namespace {

constexpr Index deepest = 12;
constexpr Index mostLines = 200;
constexpr Index mostTries = 5000;

}  // namespace

Prover::Prover(const std::vector<Clause>& facts, const std::vector<Clause>& rules, Atom goal)
    : facts_(&facts), rules_(&rules), lines_{{std::move(goal)}} {}

bool Prover::isFact(const Line& line) const {
  return std::ranges::any_of(*facts_, [&](const Clause& fact) { return &fact == line.clause; });
}

bool Prover::repeatsAncestor(Index line) const {
  const Atom goal = instanceOf(lines_[line]);
  for (Index above = line; above != 0;) {
    above = lines_[above].parent;
    if (instanceOf(lines_[above]) == goal) return true;
  }
  return false;
}

std::optional<std::vector<Index>> Prover::tryNext(Choice& choice) {
  const Index line = choice.open.back();
  lines_.resize(choice.lineCount);
  for (const Index open : choice.open) lines_[open].clause = nullptr;
  while (true) {
    bindings_.shrinkTo(choice.bindingCount);
    const Index place = choice.nextClause++;
    if (place >= facts_->size() + rules_->size()) return std::nullopt;
    const Clause& clause = place < facts_->size() ? (*facts_)[place] : (*rules_)[place - facts_->size()];
    const Index copy = tries_ + 1;
    if (!bindings_.unify(lines_[line].goal, copied(clause.conclusion, copy))) continue;
    if (!clause.conditions.empty() &&
        (lines_[line].depth == deepest || lines_.size() > mostLines || repeatsAncestor(line))) {
      metLimit_ = true;
      continue;
    }
    ++tries_;
    lines_[line].clause = &clause;
    lines_[line].copy = copy;
    std::vector<Index> open(choice.open.begin(), choice.open.end() - 1);
    const Index depth = lines_[line].depth + 1;
    for (const Atom& condition : clause.conditions) lines_.push_back({copied(condition, copy), line, depth});
    for (Index next = lines_.size(); next-- > choice.lineCount;) open.push_back(next);
    return open;
  }
}

Record Prover::useTold(Index line) const {
  Naming naming;
  const Value goal = naming.told(instanceOf(lines_[line]));
  if (isFact(lines_[line])) return {{"line", line}, {"goal", goal}};
  const List conditions = listOf(std::span(lines_).last(lines_[line].clause->conditions.size()),
                                 [&](const Line& each) { return naming.told(instanceOf(each)); });
  return {
      {"line", line}, {"goal", goal}, {"rule", lines_[line].clause - rules_->data() + 1}, {"conditions", conditions}};
}

Steps Prover::prove() {
  std::vector<Choice> choices{{.open = {0}, .lineCount = 1}};
  while (!choices.empty() && !isProved_ && tries_ < mostTries) {
    const Index line = choices.back().open.back();
    const bool isFirstTry = choices.back().nextClause == 0;
    std::optional<std::vector<Index>> open = tryNext(choices.back());
    if (!open) {
      if (isFirstTry)
        co_yield Step(Level::example, "step.proof.stuck",
                      [&] { return Record{{"line", line}, {"goal", Naming().told(instanceOf(lines_[line]))}}; });
      choices.pop_back();
      continue;
    }
    co_yield Step(Level::example, isFact(lines_[line]) ? "step.proof.fact" : "step.proof.rule",
                  [&] { return useTold(line); });
    isProved_ = open->empty();
    choices.push_back({std::move(*open), 0, lines_.size(), bindings_.size()});
  }
  metLimit_ = metLimit_ || tries_ == mostTries;
}

}  // namespace plainfit
