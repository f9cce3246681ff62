#include "families/neurons/derived_inputs.h"

#include <cmath>
#include <numbers>

namespace plainfit {

DerivedInputs::DerivedInputs(const Encoder& encoder, const Settings& settings, Index rowCount) : encoder_(&encoder) {
  const Index mostDerived = std::min<Index>(500, 10'000'000 / rowCount);
  const auto add = [&](Derived derived) {
    if (size() == encoder.size() + mostDerived) throw Problem("problem.too-many-derived", {{"max", mostDerived}});
    inputs_.push_back(derived);
  };
  std::vector<Index> numbers;
  for (Index input = 0; input < encoder.size(); ++input) {
    add({Kind::plain, input});
    if (!encoder.inputs()[input].label && !encoder.inputs()[input].pixel) numbers.push_back(input);
  }
  for (const Index input : numbers) {
    if (settings.lists("derived", "x-squared")) add({Kind::product, input, input});
  }
  for (Index first = 0; first < numbers.size() && settings.lists("derived", "products"); ++first) {
    for (Index second = first + 1; second < numbers.size(); ++second)
      add({Kind::product, numbers[first], numbers[second]});
  }
  for (const Index input : numbers) {
    if (settings.lists("derived", "sines")) add({Kind::sine, input});
  }
  for (Index input = 0; input < size(); ++input) inputs_[input].isMuted = settings.lists("muted", input);
}

Matrix DerivedInputs::of(const Matrix& features) const {
  const Matrix scaled = encoder_->encode(features);
  Matrix all(scaled.rows(), size());
  for (Index row = 0; row < all.rows(); ++row) {
    for (Index input = 0; input < size(); ++input) {
      const auto& [kind, first, second, isMuted] = inputs_[input];
      double value = scaled[row][first];
      if (kind == Kind::product) value *= scaled[row][second];
      // Standard scores span about ±2, over which a plain sine would hardly wave.
      if (kind == Kind::sine) value = std::sin(std::numbers::pi * value);
      all[row][input] = isMuted ? 0 : value;
    }
  }
  return all;
}

Formula DerivedInputs::name(Index input) const {
  const auto& [kind, first, second, isMuted] = inputs_[input];
  const Value name = encoder_->inputs()[first].ref();
  if (kind == Kind::plain) return Formula().add(name);
  if (kind == Kind::sine) return Formula().add("sin", "(", "π", name, ")");
  return first == second ? Formula().add(name, "²") : Formula().add(name, "×", encoder_->inputs()[second].ref());
}

}  // namespace plainfit
