#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "data/dataset.h"
#include "families/margins/street.h"

namespace plainfit {

/// Sequential minimal optimisation (Platt, 1998, with the choice of pairs of Fan, Chen and Lin, 2005).
///
/// Each row has an α from 0 to its limit, which is how hard it pushes the street. The two classes push equally hard in
/// all, so a move changes two rows: one that wants the border moved one way, and one that wants the other.
class Smo {
 public:
  struct Move {
    std::array<Index, 2> examples{};
    /// How far their wishes lie apart, and the squared distance between them under the kernel.
    double gap = 0;
    double curvature = 0;
    std::array<double, 2> before{};
    std::array<double, 2> after{};
  };

  /// For the examples of two classes. The data and the points must outlive it.
  Smo(const Dataset& data, const Matrix& points, Kernel kernel, std::array<Index, 2> classes, double c);

  /// None once no pair's wishes lie more than `tolerance` apart.
  std::optional<Move> move(double tolerance);

  [[nodiscard]] Index size() const { return examples_.size(); }
  [[nodiscard]] Street street() const;
  /// Between its kerbs, in the kernel's space. Infinite before the first move.
  [[nodiscard]] double width() const;

 private:
  [[nodiscard]] bool canRise(Index row) const { return coefficients_[row] < highest_[row]; }
  [[nodiscard]] bool canFall(Index row) const { return coefficients_[row] > lowest_[row]; }
  [[nodiscard]] double intercept() const;
  /// A row's kernel with each. It lasts through the next call.
  Numbers likenessesOf(Index row);

  const Matrix* points_;
  Kernel kernel_;
  std::array<Index, 2> classes_;
  std::vector<Index> examples_;
  Matrix turned_;
  /// α with the sign of the class, and its bounds.
  std::vector<double> coefficients_;
  std::vector<double> lowest_;
  std::vector<double> highest_;
  /// The intercept that would put each row just on its own kerb.
  std::vector<double> wishes_;
  std::vector<double> ownLikenesses_;
  /// The latest rows of the kernel matrix, and whose they are in the order in which they came.
  std::vector<std::vector<double>> cache_;
  std::deque<Index> cached_;
  Index lastAsked_ = 0;
};

}  // namespace plainfit
