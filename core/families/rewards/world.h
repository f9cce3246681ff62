#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/parameters.h"

namespace plainfit {

constexpr std::array directionNames{"up", "right", "down", "left"};

/// A grid, written as a list of lines: "." floor, "#" wall, "S" the start, "+" a reward, "-" a penalty, "*" dirt.
///
/// Each move costs `moveCost`, and one into a wall or the edge goes nowhere. A reward pays `reward` and a penalty takes
/// `penalty`; both end the episode. Dirt pays `reward` once, and with no reward square the last dirt ends the episode.
class World {
 public:
  struct State {
    Index square = 0;
    /// A bit for each dirty square that has been cleaned.
    Index cleaned = 0;
  };

  struct Move {
    State to;
    double reward = 0;
    bool ends = false;
  };

  /// Throws a Problem that says what is wrong with the grid.
  explicit World(const Settings& settings);

  [[nodiscard]] Index width() const { return width_; }
  [[nodiscard]] Index squareCount() const { return squares_.size(); }
  [[nodiscard]] Index stateCount() const { return squareCount() << dirt_.size(); }
  [[nodiscard]] Index numberOf(State state) const { return (state.cleaned * squareCount()) + state.square; }
  [[nodiscard]] State start() const { return {.square = squares_.find('S')}; }
  /// Whether the agent can stand there and go on.
  [[nodiscard]] bool isOpen(Index square) const {
    return std::string_view("#+-").find(squares_[square]) == std::string_view::npos;
  }
  [[nodiscard]] std::vector<Index> dirtLeft(Index cleaned) const;
  [[nodiscard]] Move move(State from, Index direction) const;

 private:
  std::string squares_;
  Index width_ = 0;
  std::vector<Index> dirt_;
  bool hasGoal_ = false;
  double reward_;
  double penalty_;
  double moveCost_;
};

}  // namespace plainfit
