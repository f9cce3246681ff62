#include "families/rewards/world.h"

#include <algorithm>

#include "base/node.h"

namespace plainfit {

World::World(const Settings& settings)
    : reward_(settings.number("reward")), penalty_(settings.number("penalty")), moveCost_(settings.number("moveCost")) {
  constexpr Index longestSide = 15;
  constexpr Index mostDirt = 8;
  const std::vector<Node> lines = Node(settings.value("world"), "world").items();
  for (const Node& line : lines) {
    const std::string& text = line.text();
    if (squares_.empty()) width_ = text.size();
    if (text.empty() || text.size() != width_ || text.find_first_not_of(".#S+-*") != std::string::npos) {
      throw Problem("problem.world-line", {{"number", &line - lines.data() + 1}});
    }
    squares_ += text;
  }
  if (std::max(width_, lines.size()) > longestSide) throw Problem("problem.world-too-large", {{"max", longestSide}});
  if (std::ranges::count(squares_, 'S') != 1) throw Problem("problem.world-start");
  for (Index square = 0; square < squareCount(); ++square) {
    if (squares_[square] == '*') dirt_.push_back(square);
  }
  if (dirt_.size() > mostDirt) throw Problem("problem.too-much-dirt", {{"count", dirt_.size()}, {"max", mostDirt}});
  hasGoal_ = squares_.find('+') != std::string::npos;
}

std::vector<Index> World::dirtLeft(Index cleaned) const {
  std::vector<Index> left;
  for (Index bit = 0; bit < dirt_.size(); ++bit) {
    if (((cleaned >> bit) & 1U) == 0) left.push_back(dirt_[bit]);
  }
  return left;
}

World::Move World::move(State from, Index direction) const {
  const Index here = from.square;
  const std::array canGo{here >= width_, (here + 1) % width_ > 0, here + width_ < squareCount(), here % width_ > 0};
  const std::array neighbours{here - width_, here + 1, here + width_, here - 1};
  Move move{.to = from, .reward = -moveCost_};
  if (canGo.at(direction) && squares_[neighbours.at(direction)] != '#') move.to.square = neighbours.at(direction);

  const char ground = squares_[move.to.square];
  if (ground == '+' || ground == '-') {
    move.reward += ground == '+' ? reward_ : -penalty_;
    move.ends = true;
  } else if (ground == '*') {
    move.to.cleaned |= Index{1} << static_cast<Index>(std::ranges::find(dirt_, move.to.square) - dirt_.begin());
    move.reward += move.to.cleaned != from.cleaned ? reward_ : 0;
    move.ends = !hasGoal_ && move.to.cleaned + 1 == Index{1} << dirt_.size();
  }
  return move;
}

}  // namespace plainfit
