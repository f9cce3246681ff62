#pragma once

#include <string>
#include <vector>

#include "exercises/facts.h"

namespace plainfit {

/// Every mistake that marking can name.
std::vector<std::string> mistakeNames();

/// Those that the model's drill may know.
std::vector<Slip> slipsOf(const ModelDescription& model);

/// The answers that the usual mistakes give to the question at `pointer`, the likeliest first. Some come from running
/// the experiment with the mistake in it. The facts and the list must outlive the job.
Job makeMistakes(Value experiment, std::string pointer, const Facts* facts, std::vector<Mistaken>* made);

}  // namespace plainfit
