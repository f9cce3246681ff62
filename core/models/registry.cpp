#include "models/registry.h"

#include "models/knn.h"
#include "models/least_squares.h"
#include "models/perceptron.h"

namespace plainfit {

const std::vector<ModelDescription>& allModels() {
  static const std::vector<ModelDescription> models{
      describeKnnClassifier(),
      describeKnnRegressor(),
      describeLeastSquares(),
      describePerceptron(),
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
