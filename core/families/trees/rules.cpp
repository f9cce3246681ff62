#include "families/trees/rules.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/node.h"
#include "data/comparison.h"
#include "model/narration.h"

namespace plainfit {
namespace {

constexpr std::array shownSigns{"<", "≤", ">", "≥", "=", "≠"};

struct Condition {
  Index feature;
  Comparison test;
};

struct Rule {
  std::vector<Condition> conditions;
  double answer = 0;
  bool adds = false;

  [[nodiscard]] bool holdsFor(Numbers features) const {
    return std::ranges::all_of(
        conditions, [&](const Condition& condition) { return condition.test.holdsFor(features[condition.feature]); });
  }
};

Condition readCondition(const Node& source, const std::vector<Column>& columns, Index number) {
  const std::vector<Node> parts = source.items();
  if (parts.size() != 3) throw Problem("problem.rule-shape", {{"number", number}});
  const auto column = std::ranges::find(columns, parts[0].text(), &Column::name);
  const Record place{{"number", number}, {"column", columnRef(parts[0].text())}, {"value", labelRef(parts[2].value())}};
  if (column == columns.end()) throw Problem("problem.rule-column", place);
  const auto test = comparisonIn(*column, parts[1].choice<Sign>(signNames), parts[2].value());
  if (!test || !parts[2].isGiven()) throw Problem("problem.rule-value", place);
  return {static_cast<Index>(column - columns.begin()), *test};
}

class Rules final : public PredictingModel {
 public:
  explicit Rules(const Task& task) : data_(task.data) {
    const Node otherwise(task.settings.value("otherwise"), "otherwise");
    otherwise_ = otherwise.isGiven() ? readAnswer(otherwise) : data_->targetOf(data_->typicalTarget());
    for (const Node& source : Node(task.settings.value("rules"), "rules").items()) {
      source.allowOnly({"if", "then", "add"});
      Rule& rule = rules_.emplace_back();
      rule.adds = source["add"].isGiven();
      if (rule.adds == source["then"].isGiven() || (rule.adds && data_->classCount() > 0)) {
        throw Problem("problem.rule-shape", {{"number", rules_.size()}});
      }
      rule.answer = readAnswer(source[rule.adds ? "add" : "then"]);
      for (const Node& condition : source["if"].items())
        rule.conditions.push_back(readCondition(condition, data_->table().features, rules_.size()));
    }
  }

  Steps learn() override {
    const Examples& train = data_->train();
    co_yield Step(Level::epoch, "step.rules.start", [&] { return Record{{"count", rules_.size()}}; });
    for (Index example = 0; example < train.size(); ++example) {
      const double answer = answerFor(train.features[example]);
      const bool isRight = std::abs(answer - train.targets[example]) <= 1e-12 * std::abs(answer);
      if (isRight) ++correct_;
      if (!isRight) missed_.push_back(train.rows[example]);
      co_yield Step(Level::example, "step.rules.row", [&] {
        return Record{{"row", rowRef(train.rows[example])},
                      {"answer", data_->told(answer)},
                      {"right", isRight},
                      {"truth", data_->told(train.targets[example])}};
      });
    }
    co_yield Step(Level::epoch, "step.rules.tally", [&] {
      Record facts = rowsNotice("", missed_).args;
      facts.add({"share", Formula().add(correct_, "/", train.size())});
      return facts;
    });
  }

  [[nodiscard]] Record learned() const override { return {{"correct", correct_}, {"missed", listOf(missed_)}}; }

  [[nodiscard]] Record chosenSettings() const override { return {{"otherwise", data_->written(otherwise_)}}; }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    for (Index row = 0; row < features.rows(); ++row) predictions.values[row] = answerFor(features[row]);
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    const Rule* deciding = decidingRule(query.features);
    for (const Rule& rule : rules_) {
      if (rule.adds) continue;
      co_yield Step(Level::example, "step.rules.test", [&] { return testTold(rule, query.features); });
      if (&rule == deciding) break;
    }
    if (deciding == nullptr)
      co_yield Step(Level::example, "step.rules.otherwise",
                    [&] { return Record{{"answer", data_->told(otherwise_)}}; });

    Formula sum;
    sum.add(data_->told(deciding != nullptr ? deciding->answer : otherwise_));
    bool hasAdded = false;
    for (const Rule& rule : rules_) {
      if (!rule.adds) continue;
      co_yield Step(Level::example, "step.rules.test", [&] { return testTold(rule, query.features); });
      if (!rule.holdsFor(query.features)) continue;
      sum.add("+", data_->told(rule.answer));
      hasAdded = true;
    }
    if (hasAdded) sum.add("=", data_->told(answerFor(query.features)));
    co_yield Step(Level::epoch, "step.answer", [&] { return Record{{"answer", sum}}; });
  }

 private:
  [[nodiscard]] double readAnswer(const Node& answer) const {
    if (data_->classCount() == 0) return answer.number(-largestNumber, largestNumber);
    return static_cast<double>(data_->classNumberOr(answer.value(), 0));
  }

  [[nodiscard]] const Rule* decidingRule(Numbers features) const {
    const auto found =
        std::ranges::find_if(rules_, [&](const Rule& rule) { return !rule.adds && rule.holdsFor(features); });
    return found == rules_.end() ? nullptr : &*found;
  }

  [[nodiscard]] double answerFor(Numbers features) const {
    const Rule* deciding = decidingRule(features);
    double answer = deciding != nullptr ? deciding->answer : otherwise_;
    for (const Rule& rule : rules_) answer += rule.adds && rule.holdsFor(features) ? rule.answer : 0;
    return answer;
  }

  [[nodiscard]] Record testTold(const Rule& rule, Numbers features) const {
    const List tests = listOf(rule.conditions, [&](const Condition& condition) {
      const Column& column = data_->table().features[condition.feature];
      return Formula().add(columnRef(column.name), shownSigns.at(static_cast<Index>(condition.test.sign)),
                           column.told(condition.test.cell));
    });
    const char* effect = rule.adds ? "adds" : "gives";
    return {{"rule", &rule - rules_.data() + 1},
            {"tests", tests},
            {"effect", rule.holdsFor(features) ? effect : "none"},
            {"answer", data_->told(rule.answer)}};
  }

  const Dataset* data_;
  std::vector<Rule> rules_;
  double otherwise_;
  Index correct_ = 0;
  std::vector<Index> missed_;
};

ModelDescription describeRules(const char* name, TargetKind target) {
  return {.name = name,
          .view = "rules",
          .algorithm = "rules",
          .target = target,
          .byHand = true,
          .parameters = {Parameter::structure("rules", List()), Parameter::structure("otherwise", {})},
          .steps = {"step.rules.start", "step.rules.row", "step.rules.tally", "step.query", "step.rules.test",
                    "step.rules.otherwise", "step.answer"},
          .create = create<Rules>};
}

}  // namespace

ModelDescription describeRulesClassifier() { return describeRules("rules-classifier", TargetKind::classes); }
ModelDescription describeRulesRegressor() { return describeRules("rules-regressor", TargetKind::numbers); }

}  // namespace plainfit
