#pragma once

#include "families/deep/hand_stages.h"
#include "families/deep/transformer/decoder.h"

namespace plainfit::deep {

/// The last token's scores, its shares of attention and its mix of the values, in one small head.
HandStages attentionByHand(HeadPass head, const List& tokens);

}  // namespace plainfit::deep
