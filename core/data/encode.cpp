// The encoder's inner loops, apart from the rest because they are built for speed.

#include <algorithm>

#include "base/lanes.h"
#include "data/encoder.h"

namespace plainfit {

void Encoder::findRuns() {
  for (Index place = 0; place < size(); ++place) {
    const Input& input = inputs_[place];
    offsets_.push_back(input.offset);
    spreads_.push_back(input.spread);
    const bool isPlain = !input.label && !input.pixel;
    const Input* before = place > 0 ? &inputs_[place - 1] : nullptr;
    const bool goesOn =
        before != nullptr && (isPlain ? !before->label && !before->pixel && before->feature + 1 == input.feature
                                      : before->feature == input.feature);
    if (!goesOn)
      runs_.push_back(
          {.first = place, .inputOfLabel = std::vector<Index>(input.label ? input.column->labels.size() : 0, size())});
    ++runs_.back().count;
    if (input.label) runs_.back().inputOfLabel[static_cast<Index>(*input.label)] = place;
  }
}

void Encoder::encodeRun(const Run& run, Numbers features, std::span<double> inputs) const {
  const Input& first = inputs_[run.first];
  const Index end = run.first + run.count;
  if (first.label) {
    const double label = features[first.feature];
    const Index own = isMissing(label) ? size() : run.inputOfLabel[static_cast<Index>(label)];
    if (own < size()) inputs[own] = 1;
  } else if (first.pixel) {
    for (Index place = run.first; place < end; ++place) inputs[place] = inputs_[place].unscaled(features);
  } else {
    const double* cell = &features[first.feature];
    Index place = run.first;
    for (; place + 1 < end; place += 2, cell += 2)
      storePair(&inputs[place], (pairAt(cell) - pairAt(&offsets_[place])) / pairAt(&spreads_[place]));
    if (place < end) inputs[place] = (*cell - offsets_[place]) / spreads_[place];
  }
}

Matrix Encoder::encode(const Matrix& features, Index first, Index count) const {
  Matrix encoded(count, size());
  for (Index row = 0; row < count; ++row) {
    for (const Run& run : runs_) encodeRun(run, features[first + row], encoded[row]);
  }
  return encoded;
}

}  // namespace plainfit
