#include "families/concepts/version_space.h"

#include <algorithm>
#include <array>

#include "families/concepts/census.h"
#include "model/narration.h"

namespace plainfit {
namespace {

struct Boundary {
  const char* name = "";
  bool isGeneral = false;
  bool isKept = true;
  std::vector<Hypothesis> members;
};

/// The class that counts as yes, or `missing` if the only class is another.
double positiveClass(const Dataset& data, const Value& label) {
  if (data.classCount() > 2) throw Problem("problem.needs-two-classes", {{"count", data.classCount()}});
  if (data.classCount() == 2) return static_cast<double>(data.classNumberOr(label, 1));
  return label.isNull() || label == data.classes().front() ? 0 : missing;
}

class VersionSpace final : public PredictingModel, public Drill {
 public:
  explicit VersionSpace(const Task& task)
      : data_(task.data),
        language_(data_->table(), task.settings),
        positive_(positiveClass(*data_, task.settings.value("positive"))),
        specific_{"S", false, !task.settings.is("direction", "general-to-specific"), {Hypothesis()}},
        general_{
            "G", true, !task.settings.is("direction", "specific-to-general"), {Hypothesis{Term(language_.width())}}} {}

  Steps learn() override {
    fitting_ = listFitting(language_, examples_);
    co_yield Step(Level::epoch, "step.space.start", [&] { return standing(); });
    const Examples& train = data_->train();
    for (Index index = 0; index < train.size(); ++index) {
      const ConceptExample example{language_.termOf(train.features[index]), train.targets[index] == positive_,
                                   train.rows[index]};
      dropped_.clear();
      last_ = {example, {specific_, general_}};
      co_yield Step(Level::example, "step.space.example", [&] {
        return Record{{"row", rowRef(example.row)},
                      {"example", language_.told({example.term})},
                      {"positive", example.isPositive}};
      });
      const auto isSame = [&](const ConceptExample& other) {
        return other.term == example.term && other.isPositive == example.isPositive;
      };
      if (std::ranges::none_of(examples_, isSame)) examples_.push_back(example);
      for (Boundary* boundary : {&specific_, &general_}) {
        co_yield boundary->isKept ? update(boundary, example) : Steps();
      }
      if (specific_.members.empty() || general_.members.empty()) {
        collapse(example.row);
        co_yield Step(Level::epoch, "step.space.collapse", [&] { return Record{{"row", rowRef(example.row)}}; });
        co_return;
      }
      recount(example);
      co_yield Step(Level::epoch, "step.space.after", [&] { return standing({{"row", rowRef(example.row)}}); });
      co_yield Step();
    }
    if (fitting_) suggestion_ = suggestExample(language_, *fitting_, firstPositive());
    if (fitting_ && fitting_->size() == 1)
      co_yield Step(Level::epoch, "step.space.found",
                    [&] { return Record{{"hypothesis", language_.told(fitting_->front())}}; });
    if (suggestion_) co_yield Step(Level::epoch, "step.space.suggest", [&] { return suggestionTold(); });
  }

  [[nodiscard]] Record learned() const override {
    Record learned{{"remaining", fitting_ ? Value(fitting_->size()) : Value()},
                   {"suggestion", suggestion_ ? Value(language_.written(suggestion_->example)) : Value()}};
    for (const Boundary* boundary : {&specific_, &general_}) {
      if (!boundary->isKept) continue;
      learned.add({boundary->isGeneral ? "general" : "specific", listed(*boundary)});
    }
    return learned;
  }

  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostDrawn = 24;
    const bool isWhole = fitting_ && fitting_->size() <= mostDrawn && specific_.isKept && general_.isKept;
    std::vector<Hypothesis> drawn = isWhole ? *fitting_ : std::vector<Hypothesis>();
    for (const Boundary* boundary : {&general_, &specific_}) {
      for (Index place = 0; boundary->isKept && place < std::min(boundary->members.size(), mostDrawn / 2); ++place) {
        if (std::ranges::count(drawn, boundary->members[place]) == 0) drawn.push_back(boundary->members[place]);
      }
    }
    const List nodes = listOf(drawn, [&](const Hypothesis& node) {
      const auto isIn = [&](const Boundary& boundary) {
        return boundary.isKept && std::ranges::count(boundary.members, node) > 0;
      };
      std::vector<Index> above = indexesBelow(drawn.size());
      std::erase_if(above,
                    [&](Index other) { return drawn[other] == node || !language_.includes(drawn[other], node); });
      return Record{{"hypothesis", language_.told(node)},
                    {"inS", isIn(specific_)},
                    {"inG", isIn(general_)},
                    {"above", listOf(above)}};
    });
    return {{"nodes", nodes},
            {"isWhole", isWhole},
            {"dropped", dropped_},
            {"suggestion", suggestion_ ? Value(suggestionTold()) : Value()}};
  }

  [[nodiscard]] Record chosenSettings() const override {
    return isMissing(positive_) ? Record() : Record{{"positive", data_->classes()[static_cast<Index>(positive_)]}};
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    for (Index row = 0; row < features.rows() && outcome() == Outcome::done; ++row) {
      const Term term = language_.termOf(features[row]);
      // If the narrowest hypotheses all say yes, so do all the others, and likewise if the widest all say no.
      const Boundary& narrowest = specific_.isKept ? specific_ : general_;
      if (coverCount(narrowest, term) == narrowest.members.size()) predictions.values[row] = positive_;
      if (coverCount(general_.isKept ? general_ : specific_, term) == 0)
        predictions.values[row] = isMissing(positive_) ? 0 : 1 - positive_;
      if (predictions.values[row] >= static_cast<double>(data_->classCount())) predictions.values[row] = missing;
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, query.features); });
    const Term term = language_.termOf(query.features);
    for (const Boundary* boundary : {&specific_, &general_}) {
      for (Index place = 0; boundary->isKept && place < boundary->members.size(); ++place) {
        co_yield Step(Level::example, "step.space.covers", [&] {
          return Record{{"side", boundary->name},
                        {"hypothesis", language_.told(boundary->members[place])},
                        {"covers", language_.covers(boundary->members[place], term)}};
        });
      }
    }
    const double answer = predict(Matrix::ofRow(query.features)).values[0];
    co_yield Step(Level::epoch, isMissing(answer) ? "step.space.undecided" : "step.space.agreed",
                  [&] { return Record{{"class", data_->told(answer)}}; });
  }

  [[nodiscard]] std::optional<std::vector<Index>> rowsCoveredBy(const Value& written) const override {
    const std::optional<Hypothesis> hypothesis = language_.read(written);
    if (!hypothesis) return std::nullopt;
    std::vector<Index> rows = indexesBelow(data_->table().rowCount);
    const Examples all = data_->examples(rows);
    std::erase_if(rows, [&](Index row) { return !language_.covers(*hypothesis, language_.termOf(all.features[row])); });
    return rows;
  }

  [[nodiscard]] const Drill* drill() const override {
    return specific_.isKept && general_.isKept && language_.mostTerms() == 1 ? this : nullptr;
  }

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index /*partsBefore*/) const override {
    if (code != "step.space.after") return std::nullopt;
    const auto& [example, before] = last_;
    return DrillPart{{"drill.boundaries", {{"sides", List{setTold(before[0]), setTold(before[1])}}}},
                     {"drill.concept", {{"example", language_.told({example.term})}, {"positive", example.isPositive}}},
                     listOf(language_.width(), [&](Index feature) { return language_.namesOf(feature); }),
                     {listed(specific_), listed(general_)}};
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    VersionSpace copy = *this;
    auto [example, sides] = last_;
    List answer;
    for (Index side = 0; side < sides.size(); ++side) {
      if (!earlier.empty()) sides.at(side).members.clear();
      for (const Value& member : earlier.empty() ? List() : *earlier.back()[side].as<List>()) {
        const std::optional<Hypothesis> read = language_.read(member);
        if (!read) return std::nullopt;
        sides.at(side).members.push_back(*read);
      }
      for (Steps changes = copy.update(&sides.at(side), example); changes.next();) {
      }
      answer.add(listed(sides.at(side)));
    }
    if (slip == "swapped-boundaries") std::swap(answer[0], answer[1]);
    return answer;
  }

 private:
  [[nodiscard]] Index coverCount(const Boundary& boundary, const Term& term) const {
    return static_cast<Index>(
        std::ranges::count_if(boundary.members, [&](const Hypothesis& each) { return language_.covers(each, term); }));
  }

  [[nodiscard]] bool fits(const Hypothesis& hypothesis, const ConceptExample& example) const {
    return language_.covers(hypothesis, example.term) == example.isPositive;
  }

  [[nodiscard]] Term firstPositive() const {
    const auto found = std::ranges::find(examples_, true, &ConceptExample::isPositive);
    return (found == examples_.end() ? examples_.front() : *found).term;
  }

  /// Notes for the picture why a hypothesis is gone, and gives the same facts to its step.
  Record drop(const Boundary& boundary, const Hypothesis& hypothesis, const ConceptExample* against) {
    constexpr Index mostNoted = 12;
    const char* misfit = against != nullptr && against->isPositive ? "misses" : "covers";
    Record facts{{"side", boundary.name},
                 {"hypothesis", language_.told(hypothesis)},
                 {"reason", against != nullptr ? misfit : "needless"},
                 {"row", against != nullptr ? rowRef(against->row) : Value()}};
    if (dropped_.size() < mostNoted) dropped_.add(facts);
    return facts;
  }

  Steps update(Boundary* boundary, ConceptExample example) {
    std::vector<Hypothesis> kept;
    std::vector<Hypothesis> changed;
    for (const Hypothesis& member : boundary->members) {
      if (fits(member, example)) {
        kept.push_back(member);
        continue;
      }
      const Record facts = drop(*boundary, member, &example);
      co_yield Step(Level::example, "step.space.drop", [&] { return Record(facts); });
      if (boundary->isGeneral == example.isPositive) continue;
      co_yield tryChanges(boundary, &member, &example, &changed);
    }
    const Index oldCount = kept.size();
    kept.insert(kept.end(), changed.begin(), changed.end());
    std::vector<Hypothesis> members(kept.begin(), kept.begin() + static_cast<std::ptrdiff_t>(oldCount));
    for (const Hypothesis& candidate : changed) {
      const auto outdoes = [&](const Hypothesis& other) {
        return other != candidate &&
               (boundary->isGeneral ? language_.includes(other, candidate) : language_.includes(candidate, other));
      };
      if (std::ranges::any_of(kept, outdoes)) {
        const Record facts = drop(*boundary, candidate, nullptr);
        co_yield Step(Level::detail, "step.space.drop", [&] { return Record(facts); });
      } else if (std::ranges::count(members, candidate) == 0) {
        members.push_back(candidate);
      }
    }
    if (members.size() > ConceptLanguage::largestBoundary) throw ConceptLanguage::tooLarge();
    boundary->members = std::move(members);
  }

  Steps tryChanges(const Boundary* boundary, const Hypothesis* member, const ConceptExample* example,
                   std::vector<Hypothesis>* changed) {
    const std::vector<Hypothesis> candidates = boundary->isGeneral ? language_.specialisations(*member, example->term)
                                                                   : language_.generalisations(*member, example->term);
    co_yield Step(Level::example, "step.space.change", [&] {
      const std::span<const Hypothesis> first = std::span(candidates).first(std::min<Index>(candidates.size(), 13));
      return Record{{"general", boundary->isGeneral},
                    {"hypotheses", listOf(first, [&](const Hypothesis& each) { return language_.told(each); })}};
    });
    for (const Hypothesis& candidate : candidates) {
      const auto against =
          std::ranges::find_if(examples_, [&](const ConceptExample& earlier) { return !fits(candidate, earlier); });
      if (against == examples_.end()) {
        changed->push_back(candidate);
        continue;
      }
      const Record facts = drop(*boundary, candidate, &*against);
      co_yield Step(Level::detail, "step.space.drop", [&] { return Record(facts); });
    }
    if (changed->size() > 4 * ConceptLanguage::largestBoundary) throw ConceptLanguage::tooLarge();
  }

  void recount(const ConceptExample& example) {
    if (fitting_) {
      std::erase_if(*fitting_, [&](const Hypothesis& each) { return !fits(each, example); });
    } else if (!dropped_.empty()) {
      fitting_ = listFitting(language_, examples_);
    }
  }

  void collapse(Index row) {
    specific_.members.clear();
    general_.members.clear();
    fitting_.emplace();
    endWith(Outcome::collapsed);
    notify({"notice.collapsed", {{"row", rowRef(row)}}});
  }

  [[nodiscard]] List listed(const Boundary& boundary) const {
    return listOf(boundary.members, [&](const Hypothesis& each) { return language_.written(each); });
  }

  [[nodiscard]] Formula setTold(const Boundary& boundary) const {
    Formula set;
    set.add(boundary.name, "=", "{").series(boundary.members.size(), ",", [&](Index place) {
      set.add(language_.told(boundary.members[place]));
    });
    return set.add("}");
  }

  [[nodiscard]] Record standing(Record facts = {}) const {
    List sides;
    for (const Boundary* boundary : {&specific_, &general_}) {
      if (boundary->isKept) sides.add(setTold(*boundary));
    }
    facts.append({{"sides", sides}, {"counted", fitting_.has_value()}, {"count", fitting_ ? fitting_->size() : 0}});
    return facts;
  }

  [[nodiscard]] Record suggestionTold() const {
    return {{"example", language_.told({suggestion_->example})},
            {"yes", suggestion_->yesCount},
            {"no", fitting_->size() - suggestion_->yesCount}};
  }

  const Dataset* data_;
  ConceptLanguage language_;
  double positive_;
  Boundary specific_;
  Boundary general_;
  /// Each distinct example so far.
  std::vector<ConceptExample> examples_;
  /// The whole space, once it is small enough to list.
  std::optional<std::vector<Hypothesis>> fitting_;
  std::optional<Suggestion> suggestion_;
  List dropped_;
  /// The last example, and S and G before it.
  std::pair<ConceptExample, std::array<Boundary, 2>> last_;
};

}  // namespace

ModelDescription describeVersionSpace() {
  return {.name = "version-space",
          .view = "lattice",
          .target = TargetKind::classes,
          .hasDrill = true,
          .labelsOnly = true,
          .mayAbstain = true,
          .parameters = {Parameter::choice("direction",
                                           {"candidate-elimination", "specific-to-general", "general-to-specific"}),
                         Parameter::whole("conjuncts", {}, {1, 500}, {1, 6}),
                         Parameter::whole("disjuncts", 1, {1, 4}, {1, 4}), Parameter::label("positive").rarelyNeeded(),
                         Parameter::structure("hierarchy", Record())},
          .steps = {"step.space.start", "step.space.example", "step.space.drop", "step.space.change",
                    "step.space.after", "step.space.collapse", "step.space.found", "step.space.suggest", "step.query",
                    "step.space.covers", "step.space.undecided", "step.space.agreed"},
          .create = create<VersionSpace>};
}

}  // namespace plainfit
