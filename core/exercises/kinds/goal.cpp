// "Reach a goal": the answer is the experiment as the learner has changed it.
#include <algorithm>
#include <cmath>

#include "base/parameters.h"
#include "document/pointer.h"
#include "exercises/facts.h"
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

bool holds(const Node& condition, const Value& now, const Value& atStart) {
  if (condition["changes"].isGiven()) return (now != atStart) == condition["changes"].flag();
  if (condition["is"].isGiven()) return now == condition["is"].value();
  const auto* number = now.as<double>();
  if (number == nullptr) return false;
  // How far the number lies above the bound, where a gap of mere rounding is none.
  const auto excessOver = [&](const char* key) {
    const double bound = condition[key].number(-largestNumber, largestNumber);
    return std::abs(*number - bound) <= 1e-12 * std::max(1e-3, std::abs(bound)) ? 0 : *number - bound;
  };
  return (!condition["atLeast"].isGiven() || excessOver("atLeast") >= 0) &&
         (!condition["atMost"].isGiven() || excessOver("atMost") <= 0) &&
         (!condition["above"].isGiven() || excessOver("above") > 0) &&
         (!condition["below"].isGiven() || excessOver("below") < 0);
}

void addChangedFields(const Node& before, const Node& after, std::vector<std::string>& changed) {
  for (const Node* side : {&before, &after}) {
    for (const Field& field : side->record()) {
      if (before[field.name].value() != after[field.name].value()) changed.push_back(field.name);
    }
  }
}

class GoalQuestion final : public Question {
 public:
  GoalQuestion(Node exercise, Value experiment) : exercise_(exercise), experiment_(std::move(experiment)) {}

  Job prepare() override {
    co_yield workOut(experiment_, {}, &start_);
    for (const Node& condition : exercise_["goal"].items()) static_cast<void>(start_.at(condition["ask"].text()));
    Marking untouched;
    judge(start_, untouched);
    if (untouched.score == 1) noteFlaw({"problem.goal-already-met", {}});
  }

  /// The widget allows just what marking does: its `parts`, but for the `fixed` columns of the rows that were given.
  [[nodiscard]] Record posed() const override {
    List parts = exercise_["may"].list();
    const bool addsRows = allows("new-rows");
    if (addsRows || allows("points") || allows("labels")) parts.add("cells");
    if (addsRows) parts.add("rows");
    if (allows("model")) parts.add("scaling");
    List fixed;
    const Node table = Node(experiment_)["table"];
    for (Index column = 0; column < table["columns"].list().size(); ++column) {
      if (!allows(partOfColumn(column))) fixed.add(column);
    }
    return {{"permits",
             Record{{"parts", parts}, {"fixed", Record{{"rows", table["rows"].list().size()}, {"columns", fixed}}}}}};
  }

  Job mark(Node answer, Marking* marking) override {
    Index changedRows = 0;
    const std::vector<std::string> changed = changesIn(answer, changedRows);
    marking->isComplete = !changed.empty();
    const auto forbidden = std::ranges::find_if(changed, [&](const std::string& part) { return !allows(part); });
    if (forbidden != changed.end()) {
      marking->mistake = "forbidden-change";
      marking->facts = {{"part", *forbidden}};
    } else if (const Node most = exercise_["mostRows"]; most.isGiven() && changedRows > most.whole(0, 1000000)) {
      marking->mistake = "too-many-rows";
      marking->facts = {{"count", most.value()}};
    } else if (marking->isComplete) {
      Facts reached;
      co_yield workOut(answer.value(), {}, &reached);
      judge(reached, *marking);
    }
  }

 private:
  [[nodiscard]] bool allows(const std::string& part) const {
    const auto lists = [&](const char* name) { return std::ranges::count(exercise_["may"].list(), Value(name)) > 0; };
    return lists(part.c_str()) || ((part == "points" || part == "labels") && lists("cells"));
  }

  [[nodiscard]] const char* partOfColumn(Index place) const {
    const Node experiment(experiment_);
    const Value& column = experiment["table"]["columns"].list()[place];
    const Value name = column.as<Record>() == nullptr ? column : Node(column)["name"].value();
    return name == experiment["target"].value() ? "labels" : "points";
  }

  void judge(const Facts& facts, Marking& marking) const {
    for (const Node& condition : exercise_["goal"].items()) {
      const Value* now = valueAt(facts.all, condition["ask"].text());
      const bool isMet = now != nullptr && holds(condition, *now, start_.at(condition["ask"].text()));
      marking.addPart(isMet);
      if (!isMet && now != nullptr && now->as<double>() != nullptr)
        marking.facts = {{"unmet", condition.value()}, {"value", *now}};
    }
    marking.scoreByParts();
    marking.score = std::floor(marking.score);
  }

  /// The names, as `may` has them, of all that the answer has changed.
  [[nodiscard]] std::vector<std::string> changesIn(const Node& after, Index& changedRows) const {
    const Node before(experiment_);
    std::vector<std::string> changed;
    addChangedFields(before, after, changed);
    const auto has = [&](const char* part) { return std::ranges::count(changed, part) > 0; };
    // A model comes with its own scaling and parameters, and other features need other queries.
    if (has("features")) std::erase(changed, "queries");
    // The page writes down the class that counts as yes when it first sets a threshold or a cost.
    if (after["positive"].value() == Node(start_.all)["positive"].value()) std::erase(changed, "positive");
    if (before["model"]["name"].value() == after["model"]["name"].value() && !allows("model")) {
      std::erase(changed, "model");
      addChangedFields(before["model"]["params"], after["model"]["params"], changed);
    } else {
      std::ranges::replace(changed, std::string("scaling"), std::string("model"));
    }
    std::erase(changed, "table");

    const List columns = before["table"]["columns"].list();
    const List oldRows = before["table"]["rows"].list();
    const std::vector<Node> rows = after["table"]["rows"].items();
    if (columns != after["table"]["columns"].list()) return {"columns"};
    if (rows.size() < oldRows.size()) return {"deleted-rows"};
    if (rows.size() > oldRows.size()) changed.emplace_back("new-rows");
    changedRows = rows.size() - oldRows.size();
    for (Index row = 0; row < oldRows.size(); ++row) {
      if (rows[row].value() == oldRows[row]) continue;
      ++changedRows;
      for (Index column = 0; column < std::min(columns.size(), rows[row].list().size()); ++column) {
        const bool isDerived = columns[column].as<Record>() != nullptr && Node(columns[column])["derive"].isGiven();
        if (!isDerived && rows[row].list()[column] != Node(oldRows[row]).list()[column])
          changed.emplace_back(partOfColumn(column));
      }
    }
    return changed;
  }

  Node exercise_;
  Value experiment_;
  Facts start_;
};

}  // namespace

Asked askGoal(const Variant& variant) { return std::make_unique<GoalQuestion>(variant.exercise, variant.experiment); }

}  // namespace plainfit
