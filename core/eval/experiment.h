#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "data/split.h"
#include "data/table.h"
#include "eval/decision.h"
#include "eval/studies.h"
#include "model/model.h"

namespace plainfit {

enum class MissingCells : std::uint8_t { leaveOut, fill };

/// A checked recipe. Running it again always gives the same result, so it is all that is ever saved.
struct Experiment {
  Table table;
  SplitPlan split;
  /// None for a model that reads the features as they are.
  std::optional<Scaling> scaling;
  MissingCells missingCells = MissingCells::leaveOut;
  ClassWeighting weighting = ClassWeighting::none;
  std::uint64_t seed = 1;
  const ModelDescription* model = nullptr;
  Settings settings;
  /// A row of cells for each query.
  Matrix queries;
  Decision decision;
  Studies studies;
  std::vector<Message> notices;

  /// For its own model, or for one that is tried in its place.
  [[nodiscard]] Preparation preparation() const { return preparationFor(*model, scaling); }
  [[nodiscard]] Preparation preparationFor(const ModelDescription& tried, std::optional<Scaling> itsScaling) const {
    return {.scaling = itsScaling,
            .weighting = tried.weighsClasses ? weighting : ClassWeighting::none,
            .listsOnly = tried.target == TargetKind::any};
  }
};

struct Roles {
  std::vector<Role> ofRows;
  /// What the filter did, and what was done about missing cells.
  std::vector<Message> notices;
};

/// Leaves out the rows that cannot be used and splits the others.
Roles rolesOf(const Experiment& experiment);

/// Throws a Problem if the model cannot read the table's pictures.
void requireReadable(const Table& table, const ModelDescription& model);

/// Makes the table's target the kind that the model needs, or throws a Problem that says why it cannot be.
void fitTargetToModel(Experiment& experiment);

}  // namespace plainfit
