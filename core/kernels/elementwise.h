#pragma once

#include <span>

namespace plainfit {

// Each replaces many numbers by a function of them. A number's result depends neither on its place nor on the others.

void takeExp(std::span<double> numbers);
/// The natural logarithm.
void takeLog(std::span<double> numbers);
void takeTanh(std::span<double> numbers);

}  // namespace plainfit
