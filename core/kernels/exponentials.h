#pragma once

#include <span>

namespace plainfit {

/// Turns each number x into eˣ. A number's result does not depend on its place or on the others.
void exponentiate(std::span<double> numbers);

}  // namespace plainfit
