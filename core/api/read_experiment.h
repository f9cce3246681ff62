#pragma once

#include <cstdint>

#include "api/node.h"
#include "eval/experiment.h"

namespace plainfit {

/// Checks a document and reads it. Throws a Problem for the first fault. For `bulk`, see readTable.
Experiment readExperiment(const Node& document, Numbers bulk);

std::uint64_t readSeed(const Node& seed, std::uint64_t fallback);

}  // namespace plainfit
