#include "families/concepts/explanation_based.h"

#include <algorithm>

#include "families/concepts/prover.h"

namespace plainfit {
namespace {

std::vector<std::vector<Clause>> readCases(const Node& source) {
  constexpr Index mostCases = 20;
  if (source.list().size() > mostCases) throw Problem("problem.too-many-statements", {{"max", mostCases}});
  std::vector<std::vector<Clause>> cases;
  for (const Node& facts : source.items()) cases.push_back(readFacts(facts));
  return cases;
}

class ExplanationBased final : public Model {
 public:
  explicit ExplanationBased(const Task& task)
      : rules_(readRules(Node(task.settings.value("rules"), "rules"))),
        facts_(readFacts(Node(task.settings.value("facts"), "facts"))),
        cases_(readCases(Node(task.settings.value("cases"), "cases"))),
        prover_(facts_, rules_, readAtom(Node(task.settings.value("goal"), "goal"))) {}

  Steps learn() override {
    const auto goalTold = [&] {
      return Record{{"line", 0}, {"goal", Naming().told(prover_.instanceOf(lines().front()))}};
    };
    co_yield Step(Level::epoch, "step.proof.goal", goalTold);
    co_yield prover_.prove();
    if (!prover_.isProved()) {
      if (prover_.metLimit()) stopShort({"notice.circular-rules", {}});
      co_yield Step(Level::epoch, "step.proof.none", goalTold);
      co_return;
    }
    isExplained_ = true;
    co_yield Step(Level::epoch, "step.proof.found", [&] {
      const std::vector<Index> idle = factsUsed(false);
      return Record{{"count", idle.size()},
                    {"idle", listOf(idle, [&](Index fact) { return Naming().told(facts_[fact].conclusion); })}};
    });
    co_yield generalise();
    for (const std::vector<Clause>& facts : cases_) co_yield judge(&facts);
  }

  [[nodiscard]] Record learned() const override {
    Record learned{{"proved", isExplained_},
                   {"usedFacts", listOf(factsUsed(true))},
                   {"idleFacts", listOf(factsUsed(false))},
                   {"verdicts", verdicts_}};
    if (learnedRule_.empty()) return learned;
    Naming naming;
    const List conclusion = naming.written(learnedRule_.front().conclusion);
    const List conditions =
        listOf(learnedRule_.front().conditions, [&](const Atom& atom) { return naming.written(atom); });
    learned.append({{"rule", Record{{"if", conditions}, {"then", conclusion}}}, {"conditions", conditions.size()}});
    return learned;
  }

  /// The proof so far. Each line has its statement about the example and, once it is known, the general one.
  [[nodiscard]] Record snapshot() const override {
    Naming ofExample;
    Naming general;
    const List proof = listOf(lines().size(), [&](Index place) {
      const Prover::Line& line = lines()[place];
      const char* kind = prover_.isFact(line) ? "fact" : "rule";
      return Record{{"parent", line.parent},
                    {"kind", line.clause == nullptr ? "open" : kind},
                    {"statement", ofExample.written(prover_.instanceOf(line))},
                    {"general", place < generals_.size() ? Value(general.written(generals_[place])) : Value()}};
    });
    return {{"proof", proof}};
  }

 private:
  [[nodiscard]] const std::vector<Prover::Line>& lines() const { return prover_.lines(); }

  [[nodiscard]] std::vector<Index> factsUsed(bool isUsed) const {
    std::vector<Index> facts = indexesBelow(isExplained_ ? facts_.size() : 0);
    std::erase_if(facts, [&](Index fact) {
      return (std::ranges::count(lines(), &facts_[fact], &Prover::Line::clause) > 0) != isUsed;
    });
    return facts;
  }

  /// The proof's lines with only what the rules ask of them.
  [[nodiscard]] std::vector<Atom> generalLines() const {
    const Prover::Line& root = lines().front();
    // At the top, a rule's own conclusion is as general as the goal can be.
    Atom goal = copied(root.clause->conclusion, root.copy);
    for (Index place = 1; prover_.isFact(root) && place < goal.size(); ++place) goal[place] = {"?x", place};
    std::vector<Atom> atoms{goal};
    Bindings bindings;
    for (const Prover::Line& line : std::span(lines()).subspan(1)) {
      atoms.push_back(line.goal);
      if (!prover_.isFact(line)) bindings.unify(line.goal, copied(line.clause->conclusion, line.copy));
    }
    for (Atom& atom : atoms) atom = bindings.applied(atom);
    return atoms;
  }

  /// The lines under one, in the order in which they were proved.
  void addLeaves(Index line, std::vector<Index>& leaves) const {
    if (prover_.isFact(lines()[line])) leaves.push_back(line);
    for (Index other = line + 1; other < lines().size(); ++other) {
      if (lines()[other].parent == line) addLeaves(other, leaves);
    }
  }

  Steps generalise() {
    const std::vector<Atom> atoms = generalLines();
    Naming naming;
    const List told = listOf(atoms, [&](const Atom& atom) { return naming.told(atom); });
    for (Index line = 0; line < atoms.size(); ++line) {
      generals_.push_back(atoms[line]);
      co_yield Step(Level::example, "step.proof.general", [&] {
        return Record{
            {"line", line}, {"goal", Naming().told(prover_.instanceOf(lines()[line]))}, {"general", told[line]}};
      });
    }
    std::vector<Index> leaves;
    addLeaves(0, leaves);
    Clause rule{atoms.front()};
    List conditions;
    for (const Index line : leaves) {
      if (std::ranges::count(rule.conditions, atoms[line]) > 0) continue;
      rule.conditions.push_back(atoms[line]);
      conditions.add(told[line]);
    }
    // Under their own names, since a prover makes its own copies of a rule's variables.
    const auto renamed = [&](const Atom& atom) { return readAtom(Node(Value(naming.written(atom)))); };
    rule.conclusion = renamed(rule.conclusion);
    for (Atom& condition : rule.conditions) condition = renamed(condition);
    learnedRule_ = {rule};
    co_yield Step(Level::epoch, "step.proof.new-rule",
                  [&] { return Record{{"conditions", conditions}, {"goal", told.front()}}; });
  }

  /// Whether the clauses prove the goal of anything.
  Job proves(const std::vector<Clause>* facts, const std::vector<Clause>* rules, std::optional<Atom>* proved) const {
    Atom goal = learnedRule_.front().conclusion;
    for (Index place = 1; place < goal.size(); ++place) goal[place] = {"?" + std::to_string(place)};
    Prover prover(*facts, *rules, goal);
    for (Steps steps = prover.prove(); steps.next();) co_yield 0;
    if (prover.isProved()) *proved = prover.instanceOf(prover.lines().front());
  }

  Steps judge(const std::vector<Clause>* facts) {
    std::optional<Atom> byNewRule;
    std::optional<Atom> byOldRules;
    co_yield silently(proves(facts, &learnedRule_, &byNewRule));
    if (!byNewRule) co_yield silently(proves(facts, &rules_, &byOldRules));
    verdicts_.add(byNewRule.has_value());
    co_yield Step(Level::epoch, "step.proof.case", [&] {
      const char* otherwise = byOldRules ? "otherwise" : "no";
      const std::optional<Atom>& proved = byNewRule ? byNewRule : byOldRules;
      return Record{{"number", verdicts_.size()},
                    {"verdict", byNewRule ? "yes" : otherwise},
                    {"goal", proved ? Naming().told(*proved) : Value()}};
    });
  }

  std::vector<Clause> rules_;
  std::vector<Clause> facts_;
  std::vector<std::vector<Clause>> cases_;
  Prover prover_;
  bool isExplained_ = false;
  std::vector<Atom> generals_;
  /// None or one.
  std::vector<Clause> learnedRule_;
  List verdicts_;
};

}  // namespace

ModelDescription describeExplanationBased() {
  return {.name = "explanation-based",
          .view = "proof",
          .input = InputKind::none,
          .parameters = {Parameter::structure("rules", List()), Parameter::structure("facts", List()),
                         Parameter::structure("goal", List{"goal"}), Parameter::structure("cases", List())},
          .steps = {"step.proof.goal", "step.proof.rule", "step.proof.fact", "step.proof.stuck", "step.proof.none",
                    "step.proof.found", "step.proof.general", "step.proof.new-rule", "step.proof.case"},
          .create = create<ExplanationBased>};
}

}  // namespace plainfit
