#include "kernels/elementwise.h"

#include <Eigen/Core>

namespace plainfit {

namespace {

/// In whole groups even at the end, since Eigen rounds a lone number otherwise.
template <typename Function>
void applyInGroups(std::span<double> numbers, Function function) {
  constexpr std::size_t size = 8;
  using Group = Eigen::Array<double, size, 1>;
  Group last = Group::Ones();
  const std::span<double> rest = numbers.last(numbers.size() % size);
  for (std::size_t place = 0; place < rest.size(); ++place) last.data()[place] = rest[place];
  for (std::size_t first = 0; first < numbers.size(); first += size) {
    Eigen::Map<Group> group(first + size <= numbers.size() ? &numbers[first] : last.data());
    group = function(group);
  }
  for (std::size_t place = 0; place < rest.size(); ++place) rest[place] = last.data()[place];
}

}  // namespace

void takeExp(std::span<double> numbers) {
  applyInGroups(numbers, [](const auto& group) { return group.exp(); });
}
void takeLog(std::span<double> numbers) {
  applyInGroups(numbers, [](const auto& group) { return group.log(); });
}
void takeTanh(std::span<double> numbers) {
  applyInGroups(numbers, [](const auto& group) { return group.tanh(); });
}

}  // namespace plainfit
