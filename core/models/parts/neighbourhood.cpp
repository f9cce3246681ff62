#include "models/parts/neighbourhood.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "models/parts/shortlists.h"

namespace plainfit {
namespace {

void writeVote(const Vote& vote, double totalWeight, Predictions& predictions, Index query) {
  predictions.values[query] = vote.answer();
  const std::span<double> chances = predictions.chances[query];
  for (Index label = 0; label < chances.size(); ++label) chances[label] = vote.classWeights()[label] / totalWeight;
}

void holdVote(Vote& vote, const Nearest& nearest, Predictions& predictions, Index query) {
  vote.count(nearest.chosen(), nearest.rounding());
  writeVote(vote, sum(vote.weights()), predictions, query);
  predictions.tied[query] = vote.leadingClasses().size() > 1 || vote.dependsOnTie(nearest);
}

}  // namespace

Neighbourhood::Neighbourhood(const Dataset& data, Index k)
    : k_(k), classCount_(data.classCount()), points_(data.encoder().encode(data.train().features)) {
  for (const Input& input : data.encoder().inputs()) offsetSize_ += square(input.offset / input.spread);
  offsetSize_ = std::sqrt(offsetSize_);
}

Job Neighbourhood::buildTree(Index leafSize) {
  for (Job building = tree_.build(&points_, leafSize); building.next();) co_yield building.item();
  hasTree_ = true;
}

// Each coordinate is off by a share of its unscaled size, and the rows that matter lie near the query.
// The spreads are off in the same way, which shifts a distance by a share of itself.
Rounding Neighbourhood::roundingAt(double squaredLength) const {
  constexpr double epsilon = std::numeric_limits<double>::epsilon();
  return {.fixed = 4 * epsilon * (std::sqrt(squaredLength) + offsetSize_),
          .relative = epsilon * (static_cast<double>(points_.columns()) + 8 + (4 * offsetSize_))};
}

void Neighbourhood::find(Numbers query, Nearest& nearest, std::vector<KdTree::Visit>* visits) const {
  nearest.reset(roundingAt(dot(query, query)));
  if (hasTree_) {
    tree_.search(query, nearest, visits);
  } else if (sieve_) {
    sieve_->search(query, nearest);
  } else {
    searchByBruteForce(points_, query, nearest);
  }
  nearest.settle();
}

Predictions Neighbourhood::answerEach(const Matrix& queries, Vote vote) const {
  Predictions predictions(queries.rows(), classCount_);
  Nearest nearest(k_);
  for (Index query = 0; query < queries.rows(); ++query) {
    find(queries[query], nearest);
    holdVote(vote, nearest, predictions, query);
  }
  return predictions;
}

Predictions Neighbourhood::answerTogether(const Matrix& queries, Vote vote) const {
  if (k_ > Shortlists::largestK) return answerEach(queries, std::move(vote));
  double longest = 0;
  for (Index query = 0; query < queries.rows(); ++query)
    longest = std::max(longest, dot(queries[query], queries[query]));
  const Shortlists lists = shortlist(points_, tree(), queries, k_, roundingAt(longest));

  Predictions predictions(queries.rows(), classCount_);
  Nearest nearest(k_);
  for (Index query = 0; query < queries.rows(); ++query) {
    const std::span<const Index> listed = lists.of(query);
    if (listed.size() == k_ && vote.countInAnyOrder(listed)) {
      writeVote(vote, static_cast<double>(k_), predictions, query);
      continue;
    }
    if (listed.empty()) {
      find(queries[query], nearest);
    } else {
      nearest.reset(roundingAt(dot(queries[query], queries[query])));
      for (const Index example : listed) nearest.offer(example, squaredDistance(points_[example], queries[query]));
      nearest.settle();
    }
    holdVote(vote, nearest, predictions, query);
  }
  return predictions;
}

}  // namespace plainfit
