#include "models/registry.h"

#include "models/bayes/gaussian.h"
#include "models/bayes/text.h"
#include "models/concepts/bit_patterns.h"
#include "models/concepts/near_miss.h"
#include "models/concepts/version_space.h"
#include "models/gradient_descent.h"
#include "models/hand_line.h"
#include "models/k_means.h"
#include "models/knn.h"
#include "models/least_squares.h"
#include "models/logistic.h"
#include "models/n_gram.h"
#include "models/network/network.h"
#include "models/perceptron.h"
#include "models/rewards/q_learning.h"
#include "models/rewards/tic_tac_toe.h"
#include "models/rules.h"
#include "models/tree/tree.h"
#include "models/trial_and_undo.h"

namespace plainfit {

const std::vector<ModelDescription>& allModels() {
  static const std::vector<ModelDescription> models{
      describeKnnClassifier(),
      describeKnnRegressor(),
      describeRulesClassifier(),
      describeRulesRegressor(),
      describeHandLine(),
      describeLeastSquares(),
      describeTrialAndUndo(),
      describeGradientDescent(),
      describePerceptron(),
      describeLogistic(),
      describeVersionSpace(),
      describeBitPatterns(),
      describeNearMiss(),
      describeTreeClassifier(),
      describeTreeRegressor(),
      describeKMeans(),
      describeQLearning(),
      describeTicTacToe(),
      describeNetworkClassifier(),
      describeNetworkRegressor(),
      describeGaussianBayes(),
      describeTextBayes(),
      describeNGram(),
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
