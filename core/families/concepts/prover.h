#pragma once

#include <optional>
#include <vector>

#include "base/step.h"
#include "families/concepts/logic.h"

namespace plainfit {

/// Looks for a proof of a goal by working back from it: depth first, with the facts before the rules.
///
/// It goes no deeper than 12 rules, does not follow a goal into itself, and gives up after 5,000 tries. The clauses
/// must outlive it.
class Prover {
 public:
  /// A goal in the proof so far.
  struct Line {
    Atom goal;
    Index parent = 0;
    Index depth = 0;
    /// The clause that proves it, once one has been chosen, and the copy of that clause's variables.
    const Clause* clause = nullptr;
    Index copy = 0;
  };

  Prover(const std::vector<Clause>& facts, const std::vector<Clause>& rules, Atom goal);

  Steps prove();

  [[nodiscard]] bool isProved() const { return isProved_; }
  [[nodiscard]] bool metLimit() const { return metLimit_; }
  /// The goal first, and each line before those that it rests on.
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] Atom instanceOf(const Line& line) const { return bindings_.applied(line.goal); }
  /// Whether a line rests on one of the facts.
  [[nodiscard]] bool isFact(const Line& line) const;

 private:
  /// All that is needed to take a choice back.
  struct Choice {
    /// The lines that were open, with the one that was chosen for last.
    std::vector<Index> open;
    Index nextClause = 0;
    Index lineCount = 0;
    Index bindingCount = 0;
  };

  [[nodiscard]] bool repeatsAncestor(Index line) const;
  /// Takes the next clause that fits the choice's line, and gives the lines that are open after that.
  std::optional<std::vector<Index>> tryNext(Choice& choice);
  [[nodiscard]] Record useTold(Index line) const;

  const std::vector<Clause>* facts_;
  const std::vector<Clause>* rules_;
  std::vector<Line> lines_;
  Bindings bindings_;
  Index tries_ = 0;
  bool isProved_ = false;
  bool metLimit_ = false;
};

}  // namespace plainfit
