#pragma once

#include <vector>

#include "families/deep/transformer/decoder.h"
#include "families/deep/transformer/writer.h"

namespace plainfit::deep {

/// The first prediction after a prompt, from its tokens to the chances, and then each token that is drawn.
Steps tellWriting(Writer writer, Decoder decoder, std::vector<double> features);

}  // namespace plainfit::deep
