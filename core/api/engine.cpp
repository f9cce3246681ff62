#include "api/engine.h"

#include <chrono>
#include <new>
#include <utility>

#include "api/catalogue.h"
#include "api/requests.h"
#include "api/session.h"
#include "data/generated.h"
#include "document/json.h"
#include "document/read_experiment.h"
#include "exercises/exercise.h"
#include "exercises/facts.h"

namespace plainfit {
namespace {

Record generate(const Node& request) {
  return generateTable(request["shape"].text(), request["rows"].whole(1, 100000), request["noise"].number(0, 100),
                       readSeed(request["seed"], 1));
}

Job reportFacts(Value experiment, Reply* reply) {
  Facts facts;
  co_yield workOut(std::move(experiment), {}, &facts);
  reply->fields = std::move(facts.all.edit<Record>());
}

/// Answers at once, or gives the job that will.
Job jobFor(const Node& request, const SharedNumbers& bulk, std::unique_ptr<Session>& session, Reply* reply) {
  const auto loaded = [&]() -> Session& { return session ? *session : throw Problem("problem.bad-request"); };
  const Node exercise(request["exercise"].value());
  switch (request["ask"].choice<Ask>(askNames)) {
    case Ask::catalogue:
      reply->fields = catalogue();
      return {};
    case Ask::generate:
      reply->fields = generate(request);
      return {};
    case Ask::load:
      // Cleared first, so that a refused experiment does not leave the last one to answer in its place.
      session.reset();
      session = std::make_unique<Session>(readExperiment(Node(request["experiment"].value()), bulk),
                                          !request["untold"].isGiven());
      *reply = session->overview();
      return {};
    case Ask::decide:
      *reply = loaded().decide(request);
      return {};
    case Ask::train:
      return loaded().train(request, reply);
    case Ask::scene:
      return loaded().scene(request, reply);
    case Ask::explain:
      return loaded().explain(request, reply);
    case Ask::score:
      return loaded().score(request, reply);
    case Ask::figure:
      return loaded().figure(request, reply);
    case Ask::curves:
      return loaded().curves(request, reply);
    case Ask::map:
      return loaded().map(request, reply);
    case Ask::chances:
      return loaded().chances(request, reply);
    case Ask::predict:
      return loaded().predict(bulk, reply);
    case Ask::trial:
      return loaded().trial(request, reply);
    case Ask::facts:
      return reportFacts(request["experiment"].value(), reply);
    case Ask::pose:
      return poseExercise(exercise, readSeed(request["seed"], 1), &reply->fields);
    case Ask::calls:
      return listCalls(exercise, readSeed(request["seed"], 1), request, &reply->fields);
    case Ask::mark:
      return markExercise(exercise, readSeed(request["seed"], 1), request["answer"], &reply->fields);
  }
  return {};
}

Job answer(std::string text, SharedNumbers bulk, std::unique_ptr<Session>* session, Reply* reply) {
  const Value request = parseJson(text);
  co_yield jobFor(Node(request), bulk, *session, reply);
}

std::string said(const char* key, Value value) {
  Record whole;
  whole.add({key, std::move(value)});
  return toJson(std::move(whole));
}

}  // namespace

struct Engine::Slot {
  std::unique_ptr<Session> session;
  Reply reply;
  /// The last finished reply's numbers. Those of a reply in the making must not be taken from under its job.
  std::vector<double> bulk;
  bool hasReplied = false;
  // Last, so that it is destroyed before what it points at.
  Job job;
};

Engine::Engine() = default;
Engine::~Engine() = default;

Engine::Slot& Engine::slotOf(int session) {
  std::unique_ptr<Slot>& slot = slots_[session];
  if (!slot) slot = std::make_unique<Slot>();
  return *slot;
}

void Engine::start(int session, const std::string& request, SharedNumbers bulk) {
  Slot& slot = slotOf(session);
  slot.job = answer(request, std::move(bulk), &slot.session, &slot.reply);
  slot.reply = {};
  slot.bulk = {};
  slot.hasReplied = false;
}

std::string Engine::work(int session, double milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double, std::milli>(milliseconds);
  Slot& slot = slotOf(session);
  try {
    while (slot.job.next()) {
      if (Clock::now() >= deadline) return said("progress", slot.job.item());
    }
    slot.job = {};
    slot.bulk = std::move(slot.reply.bulk);
    slot.hasReplied = true;
    return said("reply", std::move(slot.reply.fields));
  } catch (const Problem& problem) {
    return said("problem", messageValue(problem.message()));
  } catch (const std::bad_alloc&) {
    close(session);
    return said("problem", messageValue({"problem.out-of-memory"}));
  }
}

bool Engine::hasReplied(int session) { return slotOf(session).hasReplied; }

std::vector<double> Engine::takeBulk(int session) { return std::exchange(slotOf(session).bulk, {}); }

void Engine::close(int session) { slots_.erase(session); }

}  // namespace plainfit
