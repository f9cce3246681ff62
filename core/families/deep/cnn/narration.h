#pragma once

#include "families/deep/cnn/architecture.h"
#include "model/model.h"

namespace plainfit::deep {

/// One picture on its way through a network.
struct PicturePass {
  const Dataset* data = nullptr;
  const Architecture* architecture = nullptr;
  const Network* network = nullptr;
  Pass pass;
  Predictions answer;
};

/// Each layer with the arithmetic of its largest output, and then the chances.
Steps tellLayers(PicturePass told);

}  // namespace plainfit::deep
