#pragma once

#include <array>
#include <cstdint>

namespace plainfit {

/// What an engine can be asked. web/engine/protocol.ts must give a type to each.
enum class Ask : std::uint8_t {
  catalogue,
  generate,
  load,
  decide,
  train,
  scene,
  explain,
  score,
  figure,
  curves,
  map,
  chances,
  predict,
  trial,
  facts,
  pose,
  calls,
  mark
};
constexpr std::array askNames{"catalogue", "generate", "load",   "decide", "train", "scene",
                              "explain",   "score",    "figure", "curves", "map",   "chances",
                              "predict",   "trial",    "facts",  "pose",   "calls", "mark"};

}  // namespace plainfit
