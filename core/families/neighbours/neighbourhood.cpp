#include "families/neighbours/neighbourhood.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "families/neighbours/fast/patch_search.h"

namespace plainfit {
namespace {

void holdVote(Vote& vote, const Nearest& nearest, Predictions& predictions, Index query) {
  vote.count(nearest.chosen(), nearest.rounding());
  predictions.values[query] = vote.answer();
  const double total = sum(vote.tallies());
  const std::span<double> chances = predictions.chances[query];
  for (Index label = 0; label < chances.size(); ++label) chances[label] = vote.tallies()[label] / total;
}

}  // namespace

Neighbourhood::Neighbourhood(const Dataset& data, Matrix points, Index k)
    : encoder_(&data.encoder()), k_(k), classCount_(data.classCount()), points_(std::move(points)) {
  for (const Input& input : data.encoder().inputs()) offsetSize_ += square(input.offset / input.spread);
  offsetSize_ = std::sqrt(offsetSize_);
}

Job Neighbourhood::prepare(std::optional<Index> leafSize) {
  if (leafSize) co_yield tree_.build(&points_, *leafSize);
  hasTree_ = leafSize.has_value();
  if (!hasTree_ || Sieve::outruns(points_, usualWork())) sieve_.emplace(points_);
}

double Neighbourhood::usualWork() const {
  constexpr Index trials = 8;
  Nearest nearest(k_);
  std::vector<KdTree::Visit> visits;
  for (Index trial = 0; trial < trials; ++trial) find(points_[trial * points_.rows() / trials], nearest, &visits);
  Index measured = 0;
  for (const KdTree::Visit& visit : visits) measured += visit.skipped ? 0 : tree_.cells()[visit.cell].count;
  return static_cast<double>(measured) / trials;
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
  } else {
    searchByBruteForce(points_, query, nearest);
  }
  nearest.settle();
}

Predictions Neighbourhood::answerEach(const Matrix& queries, Vote vote) const {
  Predictions predictions(queries.rows(), classCount_);
  std::array<Nearest, 2> nearest{Nearest(k_), Nearest(k_)};
  for (Index first = 0; first < queries.rows(); first += 2) {
    const Index count = std::min<Index>(2, queries.rows() - first);
    const std::array pair{queries[first], queries[first + count - 1]};
    if (sieve_) {
      for (Index which = 0; which < 2; ++which) nearest[which].reset(roundingAt(dot(pair[which], pair[which])));
      sieve_->search(pair, nearest);
    }
    for (Index which = 0; which < count; ++which) {
      sieve_ ? nearest[which].settle() : find(pair[which], nearest[which]);
      holdVote(vote, nearest[which], predictions, first + which);
      predictions.tied[first + which] = vote.leadingClasses().size() > 1 || vote.dependsOnTie(nearest[which]);
    }
  }
  return predictions;
}

std::optional<std::array<Index, 2>> Neighbourhood::planeOf(const Tile& tile) const {
  const std::vector<Input>& inputs = encoder_->inputs();
  std::array<Index, 2> axes{};
  for (Index which = 0; which < 2; ++which) {
    axes[which] = static_cast<Index>(std::ranges::find(inputs, tile.features[which], &Input::feature) - inputs.begin());
    if (axes[which] == inputs.size() || inputs[axes[which]].label) return std::nullopt;
  }
  return axes[0] == axes[1] ? std::nullopt : std::optional(axes);
}

Predictions Neighbourhood::answerTile(const Tile& tile, Vote vote) const {
  const auto plane = planeOf(tile);
  if (!plane || k_ > PatchSearch::largestK) return answerEach(encoder_->encode(tile.cells()), std::move(vote));
  const auto [across, up] = *plane;
  const auto scaled = [&](Index axis, double value) {
    return (value - encoder_->inputs()[axis].offset) / encoder_->inputs()[axis].spread;
  };
  std::vector<double> query = encoder_->encode(tile.held);
  Patch patch{query, *plane};
  const auto lay = [&](Index which, Numbers ticks) {
    const Index axis = patch.axes[which];
    patch.centre[axis] = (scaled(axis, ticks.front()) + scaled(axis, ticks.back())) / 2;
    for (Index place = 0; place < Patch::side; ++place) {
      patch.offsets[which][place] = scaled(axis, ticks[std::min(place, ticks.size() - 1)]) - patch.centre[axis];
    }
  };
  Nearest nearest(k_);
  Predictions predictions(tile.size(), classCount_);
  const auto answerExactly = [&](Index column, Index line, std::span<const Index> neighbours) {
    query[across] = scaled(across, tile.across[column]);
    query[up] = scaled(up, tile.up[line]);
    neighbours.empty() ? find(query, nearest) : rank(query, neighbours, nearest);
    holdVote(vote, nearest, predictions, (line * tile.across.size()) + column);
  };

  answerExactly(0, 0, {});
  PatchSearch search(points_, tree(), k_, nearest.chosen().back().distance);
  lay(1, tile.up);
  for (Index left = 0; left < tile.across.size(); left += Patch::side) {
    const Index width = std::min(Patch::side, tile.across.size() - left);
    lay(0, tile.across.subspan(left, width));
    search.search(patch, roundingAt(2 * (dot(patch.centre, patch.centre) + square(patch.offsets[0][0]) +
                                         square(patch.offsets[1][0]))));
    for (Index line = 0; line < tile.up.size(); ++line) {
      for (Index column = left; column < left + width; ++column) {
        const std::span<const Index> neighbours = search.neighbours(column - left, line);
        const Index cell = (line * tile.across.size()) + column;
        const std::optional<Index> winner = vote.clearWinner(neighbours, predictions.chances[cell]);
        if (winner) {
          predictions.values[cell] = static_cast<double>(*winner);
        } else {
          answerExactly(column, line, neighbours);
        }
      }
    }
  }
  return predictions;
}

void Neighbourhood::rank(Numbers query, std::span<const Index> examples, Nearest& nearest) const {
  nearest.reset(roundingAt(dot(query, query)));
  for (const Index example : examples) nearest.offer(example, squaredDistance(points_[example], query));
  nearest.settle();
}

}  // namespace plainfit
