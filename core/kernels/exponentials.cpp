#include "kernels/exponentials.h"

#include <cmath>

namespace plainfit {

void exponentiate(std::span<double> numbers) {
  for (double& number : numbers) number = number == 0 ? 1 : std::exp(number);
}

}  // namespace plainfit
