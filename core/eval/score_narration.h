#pragma once

#include <vector>

#include "base/message.h"
#include "eval/metrics.h"

namespace plainfit {

/// How a score comes out of these marks. `label` is the class of a precision, a recall or an F1.
std::vector<Message> tellScore(const Column& target, const Decision& decision, const Marks& marks, Measure measure,
                               Index label);

}  // namespace plainfit
