#include "families/deep/training.h"

#include <algorithm>
#include <cmath>

namespace plainfit::deep {

NetworkModel::NetworkModel(const Task& task, std::shared_ptr<const ExampleSource> source, Network network,
                           UsualEffort effort)
    : task_(task),
      source_(std::move(source)),
      network_(std::move(network)),
      random_(task.seed),
      order_(indexesBelow(source_->trainingCount)),
      batchSize_(batchSizeFor(task.settings, order_.size())),
      epochs_(task.settings.isOpen("epochs") ? usualEpochs(effort) : task.settings.whole("epochs")) {
  network_.initialise(random_);
}

double NetworkModel::workInEpoch() const {
  return static_cast<double>(source_->targetCount) * static_cast<double>(network_.work());
}

Index NetworkModel::usualEpochs(UsualEffort effort) const {
  constexpr double usualWork = 1e10;
  constexpr Index fewest = 2;
  constexpr Index most = 200;
  const Index wanted = std::max(effort.epochs, effort.updates / batchesInEpoch());
  return std::clamp(static_cast<Index>(std::min(static_cast<double>(wanted), usualWork / workInEpoch())), fewest, most);
}

Steps NetworkModel::learn() {
  if (epochsDone_ == 0) co_yield tellStart();
  std::vector<Index> validation = indexesBelow(source_->rows.size());
  std::erase_if(validation, [&](Index example) { return example < source_->trainingCount; });
  const double guessLoss = std::log(static_cast<double>(source_->answerCount));
  Batch batch;
  while (epochsDone_ < epochs_) {
    const Index epoch = epochsDone_ + 1;
    Loss loss;
    Loss validationLoss;
    co_yield runEpoch(&batch, &loss);
    co_yield passThrough(validation, &batch, &validationLoss, nullptr);
    if (!std::isfinite(loss.sum + validationLoss.sum) || (epoch == epochs_ && loss.mean() > 10 * guessLoss)) {
      const Record facts{{"rate", task_.settings.number("learningRate")}, {"epoch", epoch}};
      diverge({"notice.deep-diverged", facts});
      co_yield Step(Level::epoch, "step.diverged", [&] { return Record(facts); });
      co_return;
    }
    epochsDone_ = epoch;
    losses_.add(static_cast<double>(epoch), loss.mean());
    lastLosses_ = {{"loss", loss.mean()}};
    if (!validation.empty()) {
      validationLosses_.add(static_cast<double>(epoch), validationLoss.mean());
      lastLosses_.add({"validationLoss", validationLoss.mean()});
    }
    co_yield Step(Level::epoch, "step.network.epoch", [&] {
      return Record{{"epoch", epoch},
                    {"loss", loss.mean()},
                    {"validated", !validation.empty()},
                    {"validation", validation.empty() ? 0 : validationLoss.mean()}};
    });
  }
}

Steps NetworkModel::runEpoch(Batch* batch, Loss* loss) {
  random_.shuffle(order_);
  Floats gradient;
  for (Index first = 0; first < order_.size(); first += batchSize_) {
    const std::span<const Index> examples =
        std::span(order_).subspan(first, std::min(batchSize_, order_.size() - first));
    Loss own;
    setZeros(gradient, network_.weights().size());
    co_yield passThrough(examples, batch, &own, &gradient);
    adam_.update(network_.weights(), gradient, own.count, task_.settings.number("learningRate") * (1 - progress()));
    ++updates_;
    *loss = {loss->sum + own.sum, loss->count + own.count};
    co_yield Step(Level::example, "step.network.batch", [&] {
      const auto rowOf = [&](Index example) { return rowRef(source_->rows[example]); };
      return Record{{"rows", listOf(examples.first(std::min<Index>(examples.size(), 100)), rowOf)},
                    {"loss", own.mean()}};
    });
  }
}

Steps NetworkModel::passThrough(std::span<const Index> examples, Batch* batch, Loss* loss, Floats* gradient) {
  // Few enough rows to stay in the processor's cache, and to keep the pauses close.
  const Index rowsAtOnce = std::max<Index>(4, 2'000'000 / network_.work());
  Floats delta;
  for (Index next = 0; next < examples.size();) {
    batch->pass.input().clear();
    batch->pass.starts = {0};
    batch->targets.clear();
    batch->weights.clear();
    while (next < examples.size() && batch->targets.size() < rowsAtOnce) {
      source_->addTo(*batch, examples[next++], gradient != nullptr ? &random_ : nullptr);
      batch->pass.starts.push_back(batch->targets.size());
    }
    network_.forward(batch->pass);
    loss->sum += crossEntropy(batch->pass.values.back(), batch->targets, batch->weights, delta);
    loss->count += batch->targets.size();
    if (gradient != nullptr) network_.backward(batch->pass, delta, *gradient);
    co_yield Step();
  }
}

double NetworkModel::progress() const {
  return epochs_ == 0
             ? 1
             : static_cast<double>(updates_) / static_cast<double>(epochs_) / static_cast<double>(batchesInEpoch());
}

Record NetworkModel::snapshot() const {
  return {{"losses", losses()}, {"validationLosses", validationLosses_.points()}};
}

}  // namespace plainfit::deep
