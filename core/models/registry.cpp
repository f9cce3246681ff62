#include "models/registry.h"

#include "models/gradient_descent.h"
#include "models/hand_line.h"
#include "models/knn.h"
#include "models/least_squares.h"
#include "models/logistic.h"
#include "models/network/network.h"
#include "models/perceptron.h"
#include "models/trial_and_undo.h"

namespace plainfit {

const std::vector<ModelDescription>& allModels() {
  static const std::vector<ModelDescription> models{
      describeKnnClassifier(),     describeKnnRegressor(),     describeHandLine(),   describeLeastSquares(),
      describeTrialAndUndo(),      describeGradientDescent(),  describePerceptron(), describeLogistic(),
      describeNetworkClassifier(), describeNetworkRegressor(),
  };
  return models;
}

const ModelDescription& modelNamed(const std::string& name) {
  for (const ModelDescription& model : allModels()) {
    if (model.name == name) return model;
  }
  const List known = listOf(allModels(), [](const ModelDescription& model) { return labelRef(model.name); });
  throw Problem("problem.unknown-model", {{"name", labelRef(name)}, {"known", known}});
}

}  // namespace plainfit
