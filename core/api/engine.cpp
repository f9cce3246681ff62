#include "api/engine.h"

#include <ctime>
#include <new>
#include <utility>

#include "api/catalogue.h"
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

Job jobFor(Session* session, const Node& request, Numbers bulk, Reply* reply) {
  const std::string ask = request["ask"].text();
  if (ask == "facts") return reportFacts(request["experiment"].value(), reply);
  if (ask == "pose")
    return poseExercise(Node(request["exercise"].value()), readSeed(request["seed"], 1), &reply->fields);
  if (ask == "mark")
    return markExercise(Node(request["exercise"].value()), readSeed(request["seed"], 1), request["answer"],
                        &reply->fields);
  if (session != nullptr) {
    if (ask == "train") return session->train(request, reply);
    if (ask == "scene") return session->scene(request, reply);
    if (ask == "explain") return session->explain(request, reply);
    if (ask == "map") return session->map(request, reply);
    if (ask == "chances") return session->chances(request, reply);
    if (ask == "predict") return session->predict(bulk, reply);
    if (ask == "trial") return session->trial(request, reply);
  }
  throw Problem("problem.bad-request");
}

Job answer(std::string text, SharedNumbers bulk, std::unique_ptr<Session>* session, Reply* reply) {
  const Value parsed = parseJson(text);
  const Node request(parsed);
  const std::string ask = request["ask"].text();
  if (ask == "catalogue") {
    setField(reply->fields, "models", catalogue());
  } else if (ask == "generate") {
    reply->fields = generate(request);
  } else if (ask == "load") {
    // Cleared first, so that a refused experiment does not leave the last one to answer in its place.
    session->reset();
    *session = std::make_unique<Session>(readExperiment(Node(request["experiment"].value()), bulk));
    *reply = (*session)->overview();
  } else {
    co_yield jobFor(session->get(), request, bulk, reply);
  }
}

/// In milliseconds. The clocks of <chrono> would bring their error messages into the download.
double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (1e3 * static_cast<double>(time.tv_sec)) + (1e-6 * static_cast<double>(time.tv_nsec));
}

std::string said(const char* key, Value value) { return toJson(Record{{key, std::move(value)}}); }

}  // namespace

struct Engine::Desk {
  std::unique_ptr<Session> session;
  Reply reply;
  /// The last finished reply's numbers. Those of a reply in the making must not be taken from under its job.
  std::vector<double> bulk;
  // Last, so that it is destroyed before what it points at.
  Job job;
};

Engine::Engine() = default;
Engine::~Engine() = default;

Engine::Desk& Engine::deskOf(int session) {
  std::unique_ptr<Desk>& desk = desks_[session];
  if (!desk) desk = std::make_unique<Desk>();
  return *desk;
}

void Engine::start(int session, const std::string& request, SharedNumbers bulk) {
  Desk& desk = deskOf(session);
  desk.job = answer(request, std::move(bulk), &desk.session, &desk.reply);
  desk.reply = {};
  desk.bulk = {};
}

std::string Engine::work(int session, double milliseconds) {
  const double deadline = now() + milliseconds;
  Desk& desk = deskOf(session);
  try {
    while (desk.job.next()) {
      if (now() >= deadline) return said("progress", desk.job.item());
    }
    desk.job = {};
    desk.bulk = std::move(desk.reply.bulk);
    return said("reply", std::move(desk.reply.fields));
  } catch (const Problem& problem) {
    return said("problem", messageValue(problem.message()));
  } catch (const std::bad_alloc&) {
    close(session);
    return said("problem", messageValue({"problem.out-of-memory"}));
  }
}

std::vector<double> Engine::takeBulk(int session) { return std::exchange(deskOf(session).bulk, {}); }

void Engine::close(int session) { desks_.erase(session); }

}  // namespace plainfit
