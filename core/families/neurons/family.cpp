#include "families/families.h"
#include "families/neurons/logistic.h"
#include "families/neurons/network.h"
#include "families/neurons/perceptron.h"

namespace plainfit {

Family neuronsFamily() {
  return {.name = "neurons",
          .models = {describePerceptron(), describeLogistic(), describeNetworkClassifier(), describeNetworkRegressor()},
          .mistakes = {"no-activation", "no-derivative"}};
}

}  // namespace plainfit
