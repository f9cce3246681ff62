#pragma once

#include "families/deep/hand_stages.h"
#include "families/deep/layers/layers.h"

namespace plainfit::deep {

/// One filter of a first convolution on 4 × 4 pixels of a picture: its four sums, their ReLU and their pooling. It
/// takes the place where the sums reach furthest to both sides of 0, so that each stage has work to do.
HandStages convolutionByHand(FloatView picture, Shape shape, FloatView weights, Index row);

}  // namespace plainfit::deep
