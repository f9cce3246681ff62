#include "families/bayes/gaussian.h"
#include "families/bayes/text.h"
#include "families/families.h"

namespace plainfit {

Family bayesFamily() { return {.name = "bayes", .models = {describeGaussianBayes(), describeTextBayes()}}; }

}  // namespace plainfit
