#include "exercises/mistakes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "document/pointer.h"
#include "exercises/question.h"
#include "model/registry.h"

namespace plainfit {
namespace {

/// A mistake that amounts to training with another value at a place in the experiment.
struct Rerun {
  const char* mistake;
  std::string pointer;
  Value value;
};

const double* numberAt(const Facts& facts, const std::string& pointer) {
  const Value* found = valueAt(facts.all, pointer);
  return found == nullptr ? nullptr : found->as<double>();
}

std::vector<Rerun> rerunsFor(const Node& experiment, const Facts& facts) {
  std::vector<Rerun> reruns{{"no-scaling", "/scaling", "none"}};
  if (facts.family->wrongSettings != nullptr) {
    for (const auto& [mistake, parameter, value] : facts.family->wrongSettings(facts.all))
      reruns.push_back({mistake, std::string("/model/params/") + parameter, value});
  }
  reruns.push_back({"wrong-scaling", "/scaling", "range"});
  reruns.push_back({"wrong-scaling", "/scaling", "standard"});
  if (experiment["threshold"].isGiven()) reruns.push_back({"no-threshold", "/threshold", {}});
  if (experiment["classWeights"].isGiven()) reruns.push_back({"no-class-weights", "/classWeights", {}});
  if (experiment["filter"].isGiven()) reruns.push_back({"no-filter", "/filter", {}});
  if (const Node costs = experiment["costs"]; costs.isGiven()) {
    reruns.push_back(
        {"swapped-errors", "/costs",
         Record{{"falsePositive", costs["falseNegative"].value()}, {"falseNegative", costs["falsePositive"].value()}}});
  }
  return reruns;
}

/// Mistakes that read the wrong one of the facts.
void addMixUps(const std::string& pointer, const Facts& facts, std::vector<Mistaken>& made) {
  const auto mixUp = [&](const char* mistake, const std::string& meant, const char* taken) {
    const Index place = pointer.find(meant);
    if (place == std::string::npos) return;
    if (const Value* other = valueAt(facts.all, std::string(pointer).replace(place, meant.size(), taken)))
      made.push_back({mistake, *other});
  };
  mixUp("training-rows", "/test", "/train");
  mixUp("training-rows", "/validation", "/train");
  mixUp("mae-for-mse", "/mse", "/mae");
  mixUp("mse-for-mae", "/mae", "/mse");
  mixUp("precision-and-recall", "/precision", "/recall");
  mixUp("precision-and-recall", "/recall", "/precision");
  mixUp("swapped-errors", "/falsePositives", "/falseNegatives");
  mixUp("swapped-errors", "/falseNegatives", "/falsePositives");
  if (const Index groups = pointer.find("/groups/"); groups != std::string::npos && pointer.starts_with("/metrics"))
    mixUp("all-groups", pointer.substr(groups, pointer.find('/', groups + std::size("/groups")) - groups), "");
  if (const Value* labels = valueAt(facts.all, "/labels"); labels != nullptr && labels->as<List>()->size() == 2) {
    for (const std::string measure : {"/precision/", "/recall/", "/f1/"}) {
      mixUp("other-class", measure + "0", (measure + "1").c_str());
      mixUp("other-class", measure + "1", (measure + "0").c_str());
    }
  }
}

const Value& recordAround(std::string pointer, const Facts& facts) {
  pointer.resize(pointer.rfind('/'));
  if (pointer.empty()) return facts.all;
  const Value& parent = facts.at(pointer);
  return parent.as<Record>() != nullptr ? parent : recordAround(pointer, facts);
}

void addWrongF1(const std::string& pointer, const Facts& facts, std::vector<Mistaken>& made) {
  const Index place = pointer.rfind("/f1/");
  if (place == std::string::npos) return;
  const double* precision = numberAt(facts, std::string(pointer).replace(place, 3, "/precision"));
  const double* recall = numberAt(facts, std::string(pointer).replace(place, 3, "/recall"));
  if (precision != nullptr && recall != nullptr) made.push_back({"plain-mean-for-f1", (*precision + *recall) / 2});
}

bool isShare(const std::string& pointer) {
  const auto has = [&](const char* part) { return pointer.find(part) != std::string::npos; };
  return pointer.ends_with("/accuracy") || pointer.starts_with("/probabilities") ||
         (pointer.starts_with("/metrics") &&
          std::ranges::any_of(std::array{"/precision/", "/recall/", "/f1/", "/auc", "Rate"}, has));
}

void addWrongArithmetic(const std::string& pointer, double truth, const Facts& facts, std::vector<Mistaken>& made) {
  const double* count = numberAt(facts, pointer.substr(0, pointer.rfind('/')) + "/count");
  if (count != nullptr && (pointer.ends_with("/mae") || pointer.ends_with("/mse")))
    made.push_back({"sum-for-mean", truth * *count});
  if (facts.family->wrongArithmetic != nullptr) {
    for (Mistaken& own : facts.family->wrongArithmetic(pointer, truth, facts.all, recordAround(pointer, facts)))
      made.push_back(std::move(own));
  }
  if (pointer.ends_with("/accuracy")) made.push_back({"error-for-accuracy", 1 - truth});
  addWrongF1(pointer, facts, made);
  if (isShare(pointer)) {
    for (const double percent : {100 * truth, std::round(100 * truth), std::round(1000 * truth) / 10})
      made.push_back({"percent-for-share", percent});
  }
  made.push_back({"wrong-sign", -truth});
}

}  // namespace

std::vector<std::string> mistakeNames() {
  std::vector<std::string> names{
      "no-scaling",           "wrong-scaling",      "training-rows",     "mae-for-mse",     "mse-for-mae",
      "precision-and-recall", "error-for-accuracy", "percent-for-share", "rounding",        "missed-option",
      "forbidden-change",     "too-many-rows",      "too-slow",          "constant-answer", "unused-argument",
      "no-threshold",         "no-class-weights",   "no-filter",         "swapped-errors",  "all-groups",
      "other-class",          "plain-mean-for-f1"};
  names.insert(names.end(), commonSlips.begin(), commonSlips.end());
  for (const Family& family : allFamilies()) {
    for (const char* name : family.mistakes) {
      if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }
  }
  return names;
}

std::vector<Slip> slipsOf(const ModelDescription& model) {
  std::vector<Slip> slips(commonSlips.begin(), commonSlips.end());
  for (const char* own : familyOf(model).mistakes) slips.emplace_back(own);
  return slips;
}

Job makeMistakes(Value experiment, std::string pointer, const Facts* facts, std::vector<Mistaken>* made) {
  addMixUps(pointer, *facts, *made);
  std::vector<Mistaken> bySetting;
  Index way = 0;
  for (const auto& [mistake, setting, value] : rerunsFor(Node(experiment), *facts)) {
    ++way;
    Value changed = experiment;
    setValueAt(changed, setting, value);
    Facts other;
    std::optional<Message> problem;
    for (Job working = workOut(changed, {}, &other); advance(working, problem);) co_yield 0;
    const Value* answer = problem ? nullptr : valueAt(other.all, pointer);
    if (answer != nullptr)
      (bySetting.empty() && value == "none" ? *made : bySetting)
          .push_back({mistake, *answer, other.restsOnTie(pointer), way});
  }
  if (const auto* truth = facts->at(pointer).as<double>()) addWrongArithmetic(pointer, *truth, *facts, *made);
  made->insert(made->end(), bySetting.begin(), bySetting.end());
}

}  // namespace plainfit
