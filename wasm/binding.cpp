#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>

#include "api/engine.h"

namespace {

using emscripten::val;
using plainfit::Engine;

void start(Engine& engine, int session, const std::string& request, const val& bulk) {
  engine.start(session, request, emscripten::convertJSArrayToNumberVector<double>(bulk));
}

// A copy, because memory growth would empty a view of the heap.
val takeBulk(Engine& engine, int session) {
  const auto bulk = engine.takeBulk(session);
  return val(emscripten::typed_memory_view(bulk.size(), bulk.data())).call<val>("slice");
}

}  // namespace

EMSCRIPTEN_BINDINGS(plainfit) {
  emscripten::class_<Engine>("Engine")
      .constructor<>()
      .function("start", &start)
      .function("work", &Engine::work)
      .function("takeBulk", &takeBulk)
      .function("close", &Engine::close);
}
