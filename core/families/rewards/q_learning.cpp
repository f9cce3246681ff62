#include "families/rewards/q_learning.h"

#include <algorithm>

#include "base/formula.h"
#include "base/random.h"
#include "families/rewards/world.h"
#include "model/trace.h"

namespace plainfit {
namespace {

class QLearning final : public Model, public Drill {
 public:
  explicit QLearning(const Task& task)
      : settings_(task.settings),
        world_(settings_),
        random_(task.seed),
        q_(world_.stateCount(), directionNames.size()) {}

  Steps learn() override {
    co_yield Step(Level::epoch, "step.q.start", [&] { return Record{{"count", world_.stateCount()}}; });
    for (Index episode = 1; episode <= settings_.whole("episodes"); ++episode) {
      co_yield playEpisode(episode);
    }
    const Route route = bestRoute();
    if (!route.ends) notify({"notice.no-route", {}});
    co_yield Step(Level::epoch, "step.q.route", [&] {
      return Record{{"ends", route.ends}, {"count", route.states.size() - 1}, {"reward", route.reward}};
    });
  }

  /// `q` has each square's four values, with nothing cleaned yet.
  [[nodiscard]] Record learned() const override {
    const Route route = bestRoute();
    return {{"q", valuesWith(0)},
            {"route", listOf(route.states, [](World::State state) { return state.square; })},
            {"routeReward", route.reward}};
  }

  /// What is worth doing depends on what is still dirty, so there is a stage for each such state on the way.
  [[nodiscard]] Record snapshot() const override {
    std::vector<Index> stages{agent_ ? agent_->cleaned : 0};
    const std::vector<World::State> route = agent_ ? std::vector<World::State>() : bestRoute().states;
    for (const World::State state : route) {
      if (state.cleaned != stages.back() && !world_.dirtLeft(state.cleaned).empty()) stages.push_back(state.cleaned);
    }
    return {{"stages", listOf(stages,
                              [&](Index cleaned) {
                                List leg;
                                for (Index move = 0; move + 1 < route.size(); ++move) {
                                  if (route[move].cleaned == cleaned) leg.add(route[move].square);
                                }
                                return Record{{"dirt", listOf(world_.dirtLeft(cleaned))},
                                              {"q", valuesWith(cleaned)},
                                              {"leg", leg}};
                              })},
            {"agent", agent_ ? Value(agent_->square) : Value()},
            {"rewards", rewards_.points()}};
  }

  [[nodiscard]] const Drill* drill() const override { return this; }

  /// The learner is given the values from before the first part, and must bring them up to date.
  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index partsBefore) const override {
    if (code != "step.q.update") return std::nullopt;
    Matrix old = q_;
    for (Index age = 0; age <= partsBefore; ++age) entryOf(old, ago(age)) = ago(age).before;
    const Update& update = ago(0);
    const auto placeOf = [&](Index square) {
      return termRef("drill.square",
                     {{"line", (square / world_.width()) + 1}, {"column", (square % world_.width()) + 1}});
    };
    const Record facts{{"from", placeOf(update.from.square)},
                       {"to", placeOf(update.move.to.square)},
                       {"direction", directionNames.at(update.direction)},
                       {"reward", update.move.reward},
                       {"ends", update.move.ends},
                       {"value", entryOf(old, update)},
                       {"values", listOf(old[world_.numberOf(update.move.to)])}};
    return DrillPart{
        {"drill.q-start", {{"rate", settings_.value("learningRate")}, {"discount", settings_.value("discount")}}},
        {"drill.q", facts},
        {"Q"},
        {valuesAt(update.from)[update.direction]}};
  }

  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override {
    const Update& update = ago(0);
    Matrix own = q_;
    entryOf(own, update) = update.before;
    for (Index part = 0; part < earlier.size(); ++part)
      entryOf(own, ago(earlier.size() - part)) = numbersIn(earlier[part]).front();
    const double ahead = update.move.ends ? 0 : std::ranges::max(own[world_.numberOf(update.move.to)]);
    const double target = update.move.reward + ((slip == "no-discount" ? 1 : settings_.number("discount")) * ahead);
    return List{entryOf(own, update) +
                (rateWith(slip, settings_.number("learningRate")) * (target - entryOf(own, update)))};
  }

 private:
  struct Update {
    World::State from;
    Index direction = 0;
    World::Move move;
    double before = 0;
  };

  [[nodiscard]] const Update& ago(Index age) const { return updates_.at((updateCount_ - 1 - age) % updates_.size()); }
  double& entryOf(Matrix& q, const Update& update) const { return q[world_.numberOf(update.from)][update.direction]; }

  struct Route {
    std::vector<World::State> states;
    double reward = 0;
    bool ends = false;
  };

  [[nodiscard]] Numbers valuesAt(World::State state) const { return q_[world_.numberOf(state)]; }

  [[nodiscard]] List valuesWith(Index cleaned) const {
    return listOf(world_.squareCount(), [&](Index square) {
      return world_.isOpen(square) ? Value(listOf(valuesAt({square, cleaned}))) : Value();
    });
  }

  World::State startOfEpisode() {
    if (!settings_.flag("startAnywhere")) return world_.start();
    for (;;) {
      const Index square = random_.below(world_.squareCount());
      if (world_.isOpen(square)) return {.square = square};
    }
  }

  Steps playEpisode(Index episode) {
    const double rate = settings_.number("learningRate");
    const double discount = settings_.number("discount");
    const double exploration = settings_.number("exploration");
    const Index mostMoves = std::max<Index>(100, 4 * world_.squareCount());
    agent_ = startOfEpisode();
    double earned = 0;
    Index count = 0;
    for (bool hasEnded = false; !hasEnded && count < mostMoves; ++count) {
      const World::State from = *agent_;
      const bool explores = random_.between(0, 1) < exploration;
      const Index direction = explores ? random_.below(directionNames.size()) : random_.largest(valuesAt(from));
      const auto facts = [&](Record more) {
        more.append({{"square", from.square}, {"direction", directionNames.at(direction)}});
        return more;
      };
      co_yield Step(Level::detail, "step.q.choose",
                    [&] { return facts({{"values", listOf(valuesAt(from))}, {"explores", explores}}); });

      const World::Move move = world_.move(from, direction);
      const double ahead = move.ends ? 0 : std::ranges::max(valuesAt(move.to));
      double& q = q_[world_.numberOf(from)][direction];
      const double before = q;
      q += rate * (move.reward + (discount * ahead) - q);
      agent_ = move.to;
      updates_.at(updateCount_++ % updates_.size()) = {from, direction, move, before};
      earned += move.reward;
      hasEnded = move.ends;
      co_yield Step(Level::example, "step.q.update", [&] {
        return facts({{"reward", move.reward},
                      {"ahead", ahead},
                      {"before", before},
                      {"after", q},
                      {"sum", Formula().add(before, "+", rate, "×", "(", move.reward, "+", discount, "×", ahead, "−",
                                            before, ")", "=", q)}});
      });
    }
    agent_.reset();
    rewards_.add(static_cast<double>(episode), earned);
    co_yield Step(Level::epoch, "step.q.episode",
                  [&] { return Record{{"episode", episode}, {"count", count}, {"reward", earned}}; });
  }

  /// Always taking the best move, until the episode ends or the agent is back where it was.
  [[nodiscard]] Route bestRoute() const {
    Route route{.states = {world_.start()}};
    Flags isVisited(world_.stateCount());
    while (!route.ends && !isVisited[world_.numberOf(route.states.back())]) {
      isVisited[world_.numberOf(route.states.back())] = true;
      const Numbers values = valuesAt(route.states.back());
      const World::Move move =
          world_.move(route.states.back(), static_cast<Index>(std::ranges::max_element(values) - values.begin()));
      route.states.push_back(move.to);
      route.reward += move.reward;
      route.ends = move.ends;
    }
    return route;
  }

  Settings settings_;
  World world_;
  Random random_;
  /// A row for each state and a column for each direction.
  Matrix q_;
  /// Where the agent is, during an episode.
  std::optional<World::State> agent_;
  Trace rewards_;
  /// The last few, for drills.
  std::array<Update, 16> updates_;
  Index updateCount_ = 0;
};

}  // namespace

ModelDescription describeQLearning() {
  return {.name = "q-learning",
          .view = "world",
          .input = InputKind::none,
          .seeded = true,
          .hasDrill = true,
          .parameters = {Parameter::structure("world", List{"...+", ".#.-", "S..."}),
                         Parameter::whole("episodes", 300, {1, 100000}, {1, 2000}),
                         Parameter::number("learningRate", 0.5, {0, 1}, {0, 1}),
                         Parameter::number("discount", 0.9, {0, 1}, {0, 1}),
                         Parameter::number("exploration", 0.2, {0, 1}, {0, 1}),
                         Parameter::number("reward", 10, {0, 1e6}, {0, 20}).rarelyNeeded(),
                         Parameter::number("penalty", 10, {0, 1e6}, {0, 20}).rarelyNeeded(),
                         Parameter::number("moveCost", 1, {0, 1e6}, {0, 2}).rarelyNeeded(),
                         Parameter::flag("startAnywhere", false).rarelyNeeded()},
          .steps = {"step.q.start", "step.q.choose", "step.q.update", "step.q.episode", "step.q.route"},
          .create = create<QLearning>};
}

}  // namespace plainfit
