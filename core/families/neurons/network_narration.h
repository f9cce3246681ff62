#pragma once

#include "families/neurons/derived_inputs.h"
#include "families/neurons/layers.h"
#include "model/model.h"

namespace plainfit {

/// The record of one row's way through a network, made by the same calls that train it.
struct NetworkPass {
  const Dataset* data = nullptr;
  const Layers* layers = nullptr;
  const DerivedInputs* inputs = nullptr;
  /// How a number target is scaled for the network.
  Input target;
  double rate = 0;
  Query query;
  Predictions answer;
  Pass pass;
  /// These two only where the truth is known.
  double loss = 0;
  std::vector<Matrix> gradient;
};

/// Each unit's sum and value up to the answer and, where the truth is known, each unit's δ on the way back.
Steps tellNetwork(NetworkPass told);

}  // namespace plainfit
