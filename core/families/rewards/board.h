#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/value.h"

namespace plainfit {

/// A tic-tac-toe position. Squares count from 0 in reading order, and X moves first.
class Board {
 public:
  static constexpr Index keyCount = 19683;

  [[nodiscard]] bool isFree(Index square) const { return marks_.at(square) == 0; }
  [[nodiscard]] Index moveCount() const { return moveCount_; }
  /// Whether the last move made three in a row.
  [[nodiscard]] bool isWon() const { return isWon_; }
  [[nodiscard]] bool isOver() const { return isWon_ || moveCount_ == marks_.size(); }
  /// The same for positions that are each other's turn or mirror image, so that what is learned holds for all eight.
  [[nodiscard]] Index key() const { return std::ranges::min(keys_); }

  [[nodiscard]] std::vector<Index> moves() const {
    std::vector<Index> squares = indexesBelow(isOver() ? 0 : marks_.size());
    std::erase_if(squares, [&](Index square) { return !isFree(square); });
    return squares;
  }

  [[nodiscard]] Board after(Index square) const {
    constexpr std::array<Index, 9> powers{1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    Board next = *this;
    const std::uint8_t mark = next.marks_.at(square) = moveCount_ % 2 == 0 ? 1 : 2;
    ++next.moveCount_;
    Index row = square / 3;
    Index column = square % 3;
    const auto isLine = [&](Index first, Index stride) {
      return next.marks_.at(first) == mark && next.marks_.at(first + stride) == mark &&
             next.marks_.at(first + (2 * stride)) == mark;
    };
    next.isWon_ = isLine(3 * row, 1) || isLine(column, 3) || isLine(0, 4) || isLine(2, 2);
    for (Index turn = 0; turn < 4; ++turn) {
      next.keys_.at(turn) += mark * powers.at((3 * row) + column);
      next.keys_.at(turn + 4) += mark * powers.at((3 * column) + row);
      row = std::exchange(column, 2 - row);
    }
    return next;
  }

  /// Nine signs, such as "X.O......".
  [[nodiscard]] std::string written() const {
    std::string text;
    for (const std::uint8_t mark : marks_) text += std::string_view(".XO")[mark];
    return text;
  }

 private:
  std::array<std::uint8_t, 9> marks_{};
  std::array<Index, 8> keys_{};
  Index moveCount_ = 0;
  bool isWon_ = false;
};

}  // namespace plainfit
