#pragma once

#include "families/lines/descent.h"

namespace plainfit {

Record errorTold(LineExamples examples, const LinearFunction& line, Index example);
Record gradientTold(LineExamples examples, const LinearFunction& line, const Update& update);
/// `line` is where the update has led.
Record updateTold(LineExamples examples, const Update& update, const LinearFunction& line);

}  // namespace plainfit
