#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>

#include "api/engine.h"

namespace {

using emscripten::val;
using plainfit::Engine;

void start(Engine& engine, int session, const std::string& request, const val& bulk) {
  // Not a vector, which would first fill a large table's room with zeros.
  const auto count = bulk["length"].as<std::size_t>();
  const std::shared_ptr<double[]> room(new double[count]);  // NOLINT(modernize-avoid-c-arrays)
  val(emscripten::typed_memory_view(count, room.get())).call<void>("set", bulk);
  engine.start(session, request, {{room.get(), count}, room});
}

/// Thrown in place of a function that is in a part which has not been loaded.
struct MissingPart {};

void throwMissingPart() { throw MissingPart(); }

std::string work(Engine& engine, int session, double milliseconds) {
  try {
    return engine.work(session, milliseconds);
  } catch (const MissingPart&) {
    return R"({"lacksPart": true})";
  }
}

// A copy, because memory growth would empty a view of the heap.
val takeBulk(Engine& engine, int session) {
  const auto bulk = engine.takeBulk(session);
  return val(emscripten::typed_memory_view(bulk.size(), bulk.data())).call<val>("slice");
}

}  // namespace

EMSCRIPTEN_BINDINGS(plainfit) {
  emscripten::function("throwMissingPart", &throwMissingPart);
  emscripten::class_<Engine>("Engine")
      .constructor<>()
      .function("start", &start)
      .function("work", &work)
      .function("hasReplied", &Engine::hasReplied)
      .function("takeBulk", &takeBulk)
      .function("close", &Engine::close);
}
