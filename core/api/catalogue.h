#pragma once

#include "base/value.h"

namespace plainfit {

/// Every model's description under `models`, and under `rules` the names and limits that documents and requests must
/// keep to. The build turns both into TypeScript, so that neither is written twice.
Record catalogue();

}  // namespace plainfit
