#include "families/rewards/tic_tac_toe.h"

#include "base/formula.h"
#include "base/random.h"
#include "families/rewards/board.h"
#include "model/trace.h"

namespace plainfit {
namespace {

class TicTacToe final : public Model {
 public:
  explicit TicTacToe(const Task& task)
      : settings_(task.settings), random_(task.seed), values_(Board::keyCount), game_(1) {
    for (const double move : settings_.numbers("moves")) {
      const auto square = static_cast<Index>(move);
      if (game_.back().isOver() || !game_.back().isFree(square))
        throw Problem("problem.illegal-move", {{"number", game_.size()}});
      game_.push_back(game_.back().after(square));
    }
  }

  Steps learn() override {
    const Index games = settings_.whole("games");
    Index nextCheck = 0;
    for (Index game = 0; game <= games; ++game) {
      co_yield game > 0 ? playItself(game) : Steps();
      if (game < nextCheck && game < games) continue;
      // Most is learned early, so the checks grow further apart.
      nextCheck = game + 1 + (game / 8);
      const Index losing = losingLines();
      losses_.add(static_cast<double>(game), static_cast<double>(losing));
      co_yield Step(Level::epoch, "step.game.check", [&] { return Record{{"games", game}, {"count", losing}}; });
    }
  }

  [[nodiscard]] Record learned() const override {
    return {{"losingLines", losingLines()}, {"openingValues", valuesBySquare(Board())}};
  }

  [[nodiscard]] Value losses() const override { return losses_.points(); }

  [[nodiscard]] Record snapshot() const override {
    const Board& now = game_.back();
    const List replies = listOf(9, [&](Index square) {
      return now.isOver() || !now.isFree(square) ? Value() : bestMoveIfAny(now.after(square));
    });
    const auto shown = [&](const Board& board) {
      return Record{{"marks", board.written()}, {"values", valuesBySquare(board)}};
    };
    const char* lastPlayer = now.moveCount() % 2 == 1 ? "X" : "O";
    return {{"now", shown(now)},
            {"before", game_.size() > 1 ? Value(shown(game_[game_.size() - 2])) : Value()},
            {"practice", practice_ ? Value(shown(*practice_)) : Value()},
            {"best", bestMoveIfAny(now)},
            {"replies", replies},
            {"winner", now.isWon() ? Value(lastPlayer) : Value()},
            {"losses", losses()}};
  }

 private:
  [[nodiscard]] std::vector<double> valuesOf(const Board& board, std::span<const Index> moves) const {
    std::vector<double> values(moves.size());
    for (Index move = 0; move < moves.size(); ++move) values[move] = values_[board.after(moves[move]).key()];
    return values;
  }

  [[nodiscard]] List valuesBySquare(const Board& board) const {
    List values(9);
    for (const Index square : board.moves()) values[square] = values_[board.after(square).key()];
    return values;
  }

  [[nodiscard]] Index bestMove(const Board& board) const {
    const std::vector<Index> moves = board.moves();
    const std::vector<double> values = valuesOf(board, moves);
    return moves[static_cast<Index>(std::ranges::max_element(values) - values.begin())];
  }
  [[nodiscard]] Value bestMoveIfAny(const Board& board) const {
    return board.isOver() ? Value() : Value(bestMove(board));
  }

  Steps playItself(Index game) {
    const double rate = settings_.number("learningRate");
    const double discount = settings_.number("discount");
    const double exploration = settings_.number("exploration");
    Board board;
    std::vector<Index> moves = board.moves();
    std::vector<double> values = valuesOf(board, moves);
    while (!moves.empty()) {
      practice_ = board;
      const bool explores = random_.between(0, 1) < exploration;
      const Index square = moves[explores ? random_.below(moves.size()) : random_.largest(values)];
      board = board.after(square);
      moves = board.moves();
      values = valuesOf(board, moves);
      const double result = board.isWon() ? 1 : 0;
      const double reply = moves.empty() ? 0 : std::ranges::max(values);
      double& value = values_[board.key()];
      const double before = value;
      value += rate * (result - (discount * reply) - value);
      co_yield Step(Level::detail, "step.game.move", [&] {
        return Record{{"player", board.moveCount() % 2 == 1 ? "X" : "O"},
                      {"square", square + 1},
                      {"explores", explores},
                      {"reward", result},
                      {"reply", reply},
                      {"sum", Formula().add(before, "+", rate, "×", "(", result, "−", discount, "×", reply, "−", before,
                                            ")", "=", value)}};
      });
    }
    practice_ = board;
    co_yield Step(Level::example, "step.game.over", [&] {
      return Record{{"game", game}, {"won", board.isWon()}, {"player", board.moveCount() % 2 == 1 ? "X" : "O"}};
    });
    practice_.reset();
  }

  /// Of all the games that an opponent could play against its best moves, as X and as O, how many it would lose.
  [[nodiscard]] Index losingLines() const { return lostFrom(Board()) + lostFrom(Board().after(bestMove(Board()))); }

  [[nodiscard]] Index lostFrom(const Board& opponentToMove) const {
    Index lost = 0;
    for (const Index square : opponentToMove.moves()) {
      const Board next = opponentToMove.after(square);
      lost += next.isOver() ? static_cast<Index>(next.isWon()) : lostFrom(next.after(bestMove(next)));
    }
    return lost;
  }

  Settings settings_;
  Random random_;
  /// By the key of the position that a move leads to.
  std::vector<double> values_;
  /// Each position of the learner's game.
  std::vector<Board> game_;
  std::optional<Board> practice_;
  Trace losses_;
};

}  // namespace

ModelDescription describeTicTacToe() {
  return {.name = "tic-tac-toe",
          .view = "game",
          .input = InputKind::none,
          .seeded = true,
          .parameters = {Parameter::whole("games", 10000, {0, 1e6}, {0, 10000}),
                         Parameter::number("exploration", 0.6, {0, 1}, {0, 1}),
                         Parameter::number("learningRate", 0.5, {0, 1}, {0, 1}).rarelyNeeded(),
                         Parameter::number("discount", 0.9, {0, 1}, {0, 1}).rarelyNeeded(),
                         Parameter::wholes("moves", {}, {0, 8}, 9).setInPicture(false)},
          .steps = {"step.game.move", "step.game.over", "step.game.check"},
          .create = create<TicTacToe>};
}

}  // namespace plainfit
