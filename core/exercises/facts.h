#pragma once

#include <string_view>

#include "base/generator.h"
#include "base/value.h"
#include "model/family.h"

namespace plainfit {

/// All that an exercise can ask about an experiment: its result, with `params`, the `misclassified` rows of each role
/// and of `all`, and the rows that are `covered` by a hypothesis.
struct Facts {
  Value all;
  const Family* family = nullptr;
  bool hasTiedQuery = false;
  bool hasTiedRows = false;
  /// The details that a tie decides for some query, even if it does not decide the prediction.
  std::vector<std::string> tiedDetails;

  /// Throws a Problem if there is nothing at the pointer.
  [[nodiscard]] const Value& at(std::string_view pointer) const;
  [[nodiscard]] bool restsOnTie(std::string_view pointer) const;
};

/// Trains the experiment. `hypothesis` may be null. The facts must outlive the job.
Job workOut(Value document, Value hypothesis, Facts* facts);

}  // namespace plainfit
