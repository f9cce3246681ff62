#pragma once

#include <cstdint>

#include "base/node.h"
#include "eval/trial.h"

namespace plainfit {

/// Checks a document and reads it. Throws a Problem for the first fault. For `bulk`, see readTable.
Experiment readExperiment(const Node& document, const SharedNumbers& bulk);

/// Reads `model` and `scaling`.
Trial readModel(const Node& document);

std::uint64_t readSeed(const Node& seed, std::uint64_t fallback);

/// Adds their texts and pictures to the table's labels.
Matrix readQueries(const Node& source, Table& table, MissingCells missingCells);

}  // namespace plainfit
