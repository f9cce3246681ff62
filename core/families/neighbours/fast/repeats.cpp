#include "families/neighbours/fast/repeats.h"

#include <algorithm>

#include "base/random.h"

namespace plainfit {

Repeats::Repeats(const Dataset& data, const Matrix& points, Index k) : kept(indexesBelow(points.rows())) {
  // Along a direction at random, equal points come together and others hardly ever meet.
  Random random(1);
  std::vector<double> direction(points.columns());
  for (double& part : direction) part = random.between(1, 2);
  std::vector<double> keys(points.rows());
  for (Index example = 0; example < keys.size(); ++example) keys[example] = dot(points[example], direction);

  const Numbers targets = data.train().targets;
  const std::vector<Index> order = orderOf(keys);
  Flags isSurplus(order.size());
  std::vector<Index> seen;
  for (Index start = 0, end = 0; start < order.size(); start = end) {
    const Index first = order[start];
    for (end = start + 1; end < order.size() && keys[order[end]] == keys[first] &&
                          std::ranges::equal(points[order[end]], points[first]);)
      ++end;
    ++spotCount;
    if (end - start <= k + 1) continue;
    seen.assign(std::max<Index>(2, data.classCount()), 0);
    for (const Index example : std::span(order).subspan(start, end - start)) {
      const auto kind = static_cast<Index>(
          data.classCount() > 0 ? targets[example] : static_cast<double>(targets[example] != targets[first]));
      isSurplus[example] = ++seen[kind] > k + 1;
    }
  }
  std::erase_if(kept, [&](Index example) { return isSurplus[example]; });
}

Predictions KnownAnswers::answer(const Matrix& queries, FunctionRef<Predictions(const Matrix&)> findAnswers) {
  constexpr Index mostKept = 20'000;
  Predictions all(queries.rows(), 0);
  std::vector<double> query;
  for (Index row = 0; row < queries.rows(); ++row) {
    if (known_.size() >= mostKept) known_.clear();
    query.assign(queries[row].begin(), queries[row].end());
    auto found = known_.find(query);
    if (found == known_.end()) found = known_.emplace(query, findAnswers(Matrix::ofRow(query))).first;
    const Predictions& own = found->second;
    all.values[row] = own.values[0];
    all.tied[row] = own.tied[0];
    all.chances.reshape(queries.rows(), own.chances.columns());
    copyInto(all.chances[row], own.chances[0]);
  }
  return all;
}

}  // namespace plainfit
