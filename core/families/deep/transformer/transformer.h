#pragma once

#include <memory>

#include "model/model.h"

namespace plainfit::deep {

// A small language model. The layers of decoder.h are trained as training.h says to give each next token of the corpus,
// and writer.h draws text from them.
std::unique_ptr<Model> createTransformer(const Task& task);

}  // namespace plainfit::deep
