#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/random.h"
#include "kernels/moments.h"

namespace plainfit {

/// A string of "0" and "1".
using Genome = std::string;

inline void flip(char& gene) { gene = gene == '1' ? '0' : '1'; }

/// What a search is to solve. A genome stands for itself, or for some numbers of equally many genes each.
class Puzzle {
 public:
  /// To have as many ones as can be.
  static Puzzle ones(Index length);
  /// To find the top of a bumpy curve from 0 to 10.
  static Puzzle landscape();
  /// To fit a line: a weight for each input and then the intercept, in the target's deviations. The moments are those
  /// of the inputs and then the target, over so many rows.
  static Puzzle line(Moments moments, Index rowCount);

  [[nodiscard]] Index length() const { return length_; }
  [[nodiscard]] Index genesPerNumber() const { return genesPerNumber_; }
  [[nodiscard]] std::vector<double> numbersOf(const Genome& genome) const;
  /// Never below 0, and higher is better.
  [[nodiscard]] double fitnessOf(const Genome& genome) const;
  /// For hill climbing: one gene is flipped, or one number moved by up to a fiftieth of its range.
  [[nodiscard]] Genome neighbourOf(Genome genome, Random& random) const;

  static double heightAt(double x);

 private:
  Index length_ = 0;
  /// 0 where the genes stand for no numbers.
  Index genesPerNumber_ = 0;
  double low_ = 0;
  double high_ = 0;
  std::function<double(Numbers)> fitness_;
};

}  // namespace plainfit
