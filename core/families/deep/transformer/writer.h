#pragma once

#include <vector>

#include "families/deep/transformer/corpus.h"

namespace plainfit::deep {

/// What may follow some tokens.
struct Outlook {
  /// Those that the network goes by: the last ones, as many as its longest example had.
  Tokens before;
  /// For each token of the vocabulary.
  std::vector<double> scores;
  std::vector<double> chances;
  /// The likeliest first. Of equal ones, that which the text has first.
  Tokens ranking;
};

/// A token that was written, with the chances from which it was drawn.
struct Drawn {
  Index token = 0;
  Outlook outlook;
};

/// Writes with a network as it now stands. The chances are softmax(scores / temperature); at temperature 0 the
/// likeliest token has them all. All that it is given must outlive it.
class Writer {
 public:
  Writer(const Network& network, const Corpus& corpus, const Task& task)
      : network_(&network), corpus_(&corpus), task_(&task) {}

  [[nodiscard]] const Network& network() const { return *network_; }
  [[nodiscard]] const Corpus& corpus() const { return *corpus_; }
  [[nodiscard]] double temperature() const { return task_->presentSettings().number("temperature"); }

  [[nodiscard]] Outlook outlookAfter(Tokens before) const;
  /// The ten likeliest, as the n-gram lists them.
  [[nodiscard]] List listed(const Outlook& outlook) const;
  /// Draws a token, adds it and repeats, until it has `length` words. The seed and `draw` decide the draws.
  [[nodiscard]] Generator<Drawn> write(Tokens prompt) const;

 private:
  const Network* network_;
  const Corpus* corpus_;
  const Task* task_;
};

/// For each token of a text that starts with a boundary, whether it is copied from the training text: it lies in a
/// whole sentence that stands there, or in a run of `longRun` tokens that does.
Flags copiesIn(std::span<const Index> text, std::span<const Index> training, Index longRun);

}  // namespace plainfit::deep
