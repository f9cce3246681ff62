#pragma once

#include <memory>
#include <vector>

#include "families/deep/adam.h"
#include "families/deep/network.h"
#include "model/model.h"
#include "model/trace.h"

namespace plainfit::deep {

/// Some examples as a network takes them, with a target and a weight for each row of its output.
struct Batch {
  Pass pass;
  std::vector<Index> targets;
  Floats weights;
};

/// What a network learns from. The training examples are numbered from 0, and those for validation follow them.
class ExampleSource {
 public:
  virtual ~ExampleSource() = default;
  /// Adds an example to a batch. In training there are random numbers with which to vary it.
  virtual void addTo(Batch& batch, Index example, Random* random) const = 0;

  Index trainingCount = 0;
  /// For each example, its row in the table.
  std::vector<Index> rows;
  /// In all training examples together.
  Index targetCount = 0;
  /// How many answers there are to choose from.
  Index answerCount = 0;
};

/// Where the epochs are left to the model, it takes enough for both of these, as far as a few seconds allow.
struct UsualEffort {
  Index updates;
  Index epochs;
};

/// A model that trains a network on the cross-entropy.
///
/// Rule: each epoch shuffles the examples. Each batch goes forward and backward, and Adam moves the weights. The rate
///   falls evenly from `learningRate` at the first update to 0 after the last.
/// Stopping: after `epochs`. It has diverged once an epoch's loss is no number, or if it ends far worse than a guess.
/// Cost: about three times the way forward, for each example and epoch.
class NetworkModel : public PredictingModel {
 public:
  NetworkModel(const Task& task, std::shared_ptr<const ExampleSource> source, Network network, UsualEffort effort);

  Steps learn() final;
  [[nodiscard]] double progress() const final;
  [[nodiscard]] Value losses() const final { return losses_.points(); }
  [[nodiscard]] Record snapshot() const override;
  [[nodiscard]] Record chosenSettings() const override { return {{"epochs", epochs_}}; }

 protected:
  [[nodiscard]] virtual Steps tellStart() const = 0;
  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] const Network& network() const { return network_; }
  /// Whether a copy could go on from here.
  [[nodiscard]] bool isAfterEpoch() const { return epochsDone_ > 0 && outcome() != Outcome::diverged; }
  /// The last epoch's `loss` and, if there is one, `validationLoss`.
  [[nodiscard]] const Record& lastLosses() const { return lastLosses_; }

 private:
  struct Loss {
    double sum = 0;
    Index count = 0;
    [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
  };

  [[nodiscard]] Index batchesInEpoch() const { return (order_.size() + batchSize_ - 1) / batchSize_; }
  [[nodiscard]] double workInEpoch() const;
  [[nodiscard]] Index usualEpochs(UsualEffort effort) const;
  Steps runEpoch(Batch* batch, Loss* loss);
  /// With a gradient, it also goes backward and adds to that.
  Steps passThrough(std::span<const Index> examples, Batch* batch, Loss* loss, Floats* gradient);

  Task task_;
  std::shared_ptr<const ExampleSource> source_;
  Network network_;
  Random random_;
  Adam adam_;
  /// The training examples, as the last epoch took them.
  std::vector<Index> order_;
  Index batchSize_;
  Index epochs_;
  Index epochsDone_ = 0;
  Index updates_ = 0;
  Record lastLosses_;
  Trace losses_;
  Trace validationLosses_;
};

}  // namespace plainfit::deep
