#include "families/trees/fast/sorted_inputs.h"

namespace plainfit {

SortedInputs::SortedInputs(const Dataset& data, bool byEachLabel) : data_(&data), byEachLabel_(byEachLabel) {
  const Encoder encoder = data.encoderWith(Scaling::none);
  notices_ = encoder.notices();
  for (Input input : encoder.inputs()) {
    if (byEachLabel) input.label.reset();
    if (!byEachLabel || inputs_.empty() || inputs_.back().feature != input.feature) inputs_.push_back(input);
  }
}

Job SortedInputs::sort() {
  std::vector<double> values(data_->train().size());
  for (const Input& input : inputs_) {
    input.scaleRows(data_->train().features, 0, values);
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
