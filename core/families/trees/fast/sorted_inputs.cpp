#include "families/trees/fast/sorted_inputs.h"

namespace plainfit {

SortedInputs::SortedInputs(const Dataset& data, bool byEachLabel) : data_(&data), byEachLabel_(byEachLabel) {
  const Encoder encoder = data.encoderWith(Scaling::none);
  notices_ = encoder.notices();
  for (Input input : encoder.inputs()) {
    if (byEachLabel) input.label.reset();
    const bool isFirst = inputs_.empty() || inputs_.back().feature != input.feature;
    if (byEachLabel && !isFirst) continue;
    if (isFirst) features_.push_back({.first = inputs_.size()});
    ++features_.back().count;
    listOfInput_.push_back(features_.size() - 1);
    inputs_.push_back(input);
  }
}

Job SortedInputs::sort() {
  for (const Stretch& feature : features_) {
    const std::vector<double> values = data_->train().features.column(inputs_[feature.first].feature);
    const std::vector<Index> order = orderOf(values);
    std::vector<Entry>& sorted = lists_.emplace_back(values.size());
    std::uint32_t rank = 0;
    for (Index place = 0; place < order.size(); ++place) {
      rank += place > 0 && values[order[place - 1]] != values[order[place]] ? 1 : 0;
      sorted[place] = {static_cast<std::uint32_t>(order[place]), rank};
    }
    co_yield 0;
  }
}

}  // namespace plainfit
