#include "families/lines/least_squares.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "families/lines/lasso_path.h"
#include "families/lines/polynomial.h"
#include "families/lines/school_formula.h"
#include "kernels/moments.h"
#include "kernels/qr_solver.h"
#include "model/linear_function.h"

namespace plainfit {
namespace {

class LeastSquares final : public PredictingModel {
 public:
  explicit LeastSquares(const Task& task)
      : data_(task.data),
        l1_(task.settings.number("l1")),
        l2_(task.settings.number("l2")),
        standard_(data_->encoderWith(Scaling::standard)),
        polynomial_(standard_.inputs(), task.settings.whole("degree")),
        fit_{.weights = std::vector<double>(polynomial_.size()), .intercept = data_->typicalTarget()} {}

  Steps learn() override {
    const double meanTarget = data_->typicalTarget();
    co_yield Step(Level::epoch, "step.squares.mean", [&] { return meanTold(data_->target(), train().targets); });

    if (l1_ > 0) {
      co_yield followLassoPath();
      co_yield tellResult();
      co_return;
    }
    // Rows go by in blocks, so that long work can pause and the terms of all rows are never held at once.
    constexpr Index blockRows = 248;
    QrSolver solver(1 + polynomial_.size());
    for (Index first = 0; first < train().size(); first += blockRows) {
      solver.absorb(blockOf(solver, first, std::min(blockRows, train().size() - first)));
      co_yield Step();
    }
    const std::vector<double> lengths = solver.lengths();
    if (l2_ > 0) solver.absorb(penaltyRows(solver));
    if (isPlainLine()) co_yield tellSlope(data_, &standard_.inputs().front());

    const QrSolver::Solution solution = solver.solve(lengths, rankTolerance());
    fit_ = {.weights = {solution.weights.begin() + 1, solution.weights.end()},
            .intercept = meanTarget + solution.weights.front()};
    reportDependence(solution.dependent);
    co_yield tellResult();
  }

  [[nodiscard]] Record learned() const override {
    const std::vector<double> coefficients = inTableUnits();
    // Plain inputs keep their places, with 0 for those left out, and the products follow.
    std::vector<double> weights(standard_.placeCount());
    for (Index term = 0; term < polynomial_.size(); ++term) {
      if (term < standard_.size()) {
        weights[standard_.inputs()[term].place] = coefficients[term];
      } else {
        weights.push_back(coefficients[term]);
      }
    }
    return {{"weights", listOf(weights)}, {"intercept", coefficients.back()}};
  }

  [[nodiscard]] Record snapshot() const override {
    return {
        {"equation", equation()},
        {"scaledWeights", listOf(scaledWeights())},
        {"weightTable", weightTable(*data_, standard_, std::vector{namedTerms()}, {columnRef(data_->target().name)})}};
  }

  /// With standard scores, no weight is left above twice the rows times the target's deviation.
  [[nodiscard]] Record usualRanges() const override {
    const double most = 4 * static_cast<double>(train().size()) * std::sqrt(variance(train().targets));
    return most > 0 ? Record{{"l1", List{most / 4000, most}}} : Record();
  }

  [[nodiscard]] Predictions predict(const Matrix& features) const override {
    Predictions predictions(features.rows(), 0);
    const Matrix inputs = standard_.encode(features);
    std::vector<double> terms(polynomial_.size());
    for (Index row = 0; row < features.rows(); ++row) {
      const bool hasProducts = terms.size() > inputs.columns();
      if (hasProducts) polynomial_.evaluate(inputs[row], terms);
      const double value = fit_(hasProducts ? terms : inputs[row]);
      // What is 0 on paper would otherwise be 9e-16.
      predictions.values[row] = std::abs(value) <= 1e-14 * std::abs(fit_.intercept) ? 0 : value;
    }
    return predictions;
  }

  [[nodiscard]] Steps explain(Query query) const override {
    const double prediction = predict(Matrix::ofRow(query.features)).values[0];
    Formula sum;
    termsWith([&](const Input& input) { return input.told(input.unscaled(query.features)); }).writeInto(sum);
    return explainRegression(data_, std::move(query), sum, prediction);
  }

 private:
  [[nodiscard]] const Examples& train() const { return data_->train(); }
  [[nodiscard]] bool isPlainLine() const { return polynomial_.size() == 1 && l1_ == 0 && l2_ == 0; }

  /// The solver's columns for some rows: ones for the intercept, the terms, and the target less its mean.
  [[nodiscard]] Matrix blockOf(const QrSolver& solver, Index first, Index count) const {
    Matrix block = solver.blockFor(count);
    for (Index row = 0; row < count; ++row) {
      block[0][row] = 1;
      block[1 + polynomial_.size()][row] = train().targets[first + row] - data_->typicalTarget();
    }
    standard_.encode(train().features, first, count).writeColumns(block, 1);
    polynomial_.addProducts(block.cells().subspan(block.columns()), block.columns());
    return block;
  }

  /// A column far from zero keeps fewer digits of its variation, so dependence on it is less exact.
  [[nodiscard]] double rankTolerance() const {
    double tolerance = 1e-12;
    for (const Input& input : standard_.inputs()) {
      tolerance =
          std::max(tolerance, 8 * std::numeric_limits<double>::epsilon() * std::abs(input.offset / input.spread));
    }
    return tolerance;
  }

  /// Rewrites coefficients of the inputs under one scaling as coefficients of them under another.
  [[nodiscard]] std::vector<double> rewritten(Numbers coefficients, std::span<const Input> own,
                                              std::span<const Input> others) const {
    std::vector<double> offsets;
    std::vector<double> spreads;
    for (Index input = 0; input < others.size(); ++input) {
      offsets.push_back((own[input].offset - others[input].offset) / others[input].spread);
      spreads.push_back(own[input].spread / others[input].spread);
    }
    return polynomial_.multiplyOut(coefficients, offsets, spreads);
  }

  /// Those that the penalties are on.
  [[nodiscard]] std::vector<double> scaledWeights() const {
    if (!lassoWeights_.empty()) return lassoWeights_;
    std::vector<double> weights = rewritten(numbersIn(fit_.listed()), standard_.inputs(), data_->encoder().inputs());
    weights.pop_back();
    return weights;
  }

  /// A row for each of some examples: its terms over the inputs as the learner scaled them, and then its target.
  [[nodiscard]] Matrix termsOf(Index first, Index count) const {
    const Matrix inputs = data_->encoder().encode(train().features, first, count);
    Matrix terms(count, polynomial_.size() + 1);
    for (Index row = 0; row < count; ++row) {
      polynomial_.evaluate(inputs[row], terms[row]);
      terms[row].back() = train().targets[first + row];
    }
    return terms;
  }

  Steps followLassoPath() {
    const Index size = polynomial_.size();
    Moments moments;
    co_yield silently(
        measureMoments(train().size(), [this](Index first, Index count) { return termsOf(first, count); }, &moments));
    Matrix products(size, size);
    for (Index term = 0; term < size; ++term) {
      copyInto(products[term], moments.products[term].first(size));
      products[term][term] += l2_;
    }
    LassoPath path(std::move(products), moments.products[size].first(size));
    co_yield Step(Level::epoch, "step.lasso.start", [&] { return Record{{"penalty", path.penalty()}}; });
    // A weight seldom joins more than a few times.
    const Index mostTurns = 100 + (20 * size);
    for (Index turns = 0; turns < mostTurns && path.penalty() > l1_; ++turns) {
      const std::optional<LassoPath::Turn> turn = path.advance(l1_);
      lassoWeights_.assign(path.weights().begin(), path.weights().end());
      std::vector<double> coefficients = lassoWeights_;
      coefficients.push_back(moments.means[size] - dot(lassoWeights_, moments.means));
      coefficients = rewritten(coefficients, data_->encoder().inputs(), standard_.inputs());
      fit_ = {.weights = {coefficients.begin(), coefficients.end() - 1}, .intercept = coefficients.back()};
      co_yield Step();
      if (!turn) break;
      co_yield Step(Level::epoch, turn->joins ? "step.lasso.join" : "step.lasso.leave", [&] {
        return Record{{"column", termName(turn->term)},
                      {"penalty", path.penalty()},
                      {"pull", Formula().add(2, "×", path.pullOf(turn->term) / 2, "=", path.pullOf(turn->term))}};
      });
    }
    if (path.penalty() > l1_) stopShort({"notice.still-falling", {}});
  }

  /// The constant comes last.
  [[nodiscard]] std::vector<double> inTableUnits() const {
    std::vector<double> coefficients = fit_.weights;
    coefficients.push_back(fit_.intercept);
    // What is left of a weight that is 0 on paper would otherwise be shown as 4e-16.
    const double noise = 1e-14 * std::sqrt(dot(coefficients, coefficients));
    const auto cleaned = [](double number, double limit) { return std::abs(number) <= limit ? 0 : number; };
    for (double& coefficient : coefficients) coefficient = cleaned(coefficient, noise);
    coefficients = rewritten(coefficients, standard_.inputs(), std::vector<Input>(standard_.size()));
    coefficients.back() = cleaned(coefficients.back(), noise);
    return coefficients;
  }

  /// Made-up rows whose squared errors add up to the penalty on the weights of the inputs as the learner scaled them.
  [[nodiscard]] Matrix penaltyRows(const QrSolver& solver) const {
    const Index size = polynomial_.size();
    Matrix rows = solver.blockFor(size);
    for (Index term = 0; term < size; ++term) {
      std::vector<double> alone(size + 1);
      alone[term] = std::sqrt(l2_);
      const std::vector<double> scaled = rewritten(alone, standard_.inputs(), data_->encoder().inputs());
      for (Index row = 0; row < size; ++row) rows[1 + term][row] = scaled[row];
    }
    return rows;
  }

  [[nodiscard]] List termTokens(Index term) const {
    return polynomial_.written(term, [&](Index input) { return standard_.inputs()[input].ref(); });
  }

  [[nodiscard]] Value termName(Index term) const {
    const List tokens = termTokens(term);
    if (tokens.size() == 2) return tokens.back();
    Formula name;
    for (const Value& token : std::span(tokens).subspan(1)) name.add(token);
    return name;
  }

  void reportDependence(const std::vector<QrSolver::Dependence>& dependent) {
    const auto inputOf = [&](Index term) -> const Input& { return standard_.inputs()[polynomial_.term(term).front()]; };
    const Index needed = polynomial_.size() + 1;
    const bool tooFewRows = !dependent.empty() && needed - dependent.size() >= train().size();
    if (tooFewRows) notify({"notice.too-few-rows", {{"count", train().size()}, {"needed", needed}}});
    for (const QrSolver::Dependence& dependence : dependent) {
      // The solver's first column is the intercept's.
      const Index term = dependence.column - 1;
      std::vector<Index> sources;
      for (const Index column : dependence.sources) {
        if (column > 0) sources.push_back(column - 1);
      }
      // A nominal column's last label always follows from its other labels. That is no fault of the data.
      const auto sameColumn = [&](Index source) { return inputOf(source).column == inputOf(term).column; };
      if (tooFewRows || (inputOf(term).label && std::ranges::all_of(sources, sameColumn))) continue;
      const List names = listOf(sources, [&](Index source) { return termName(source); });
      notify({"notice.dependent-column", {{"column", termName(term)}, {"count", names.size()}, {"sources", names}}});
    }
  }

  [[nodiscard]] Terms termsWith(FunctionRef<Value(const Input&)> token) const {
    const std::vector<double> coefficients = inTableUnits();
    Terms terms{.weights = {coefficients.begin(), coefficients.end() - 1}, .intercept = coefficients.back()};
    for (Index term = 0; term < polynomial_.size(); ++term) {
      terms.factors.push_back(polynomial_.written(term, [&](Index input) { return token(standard_.inputs()[input]); }));
    }
    return terms;
  }

  [[nodiscard]] double largestTerm(Numbers features) const {
    std::vector<double> inputs;
    for (const Input& input : standard_.inputs()) inputs.push_back(input.unscaled(features));
    std::vector<double> terms(polynomial_.size() + 1, 1);
    polynomial_.evaluate(inputs, terms);
    const std::vector<double> coefficients = inTableUnits();
    double largest = 0;
    for (Index term = 0; term < terms.size(); ++term)
      largest = std::max(largest, std::abs(coefficients[term] * terms[term]));
    return largest;
  }

  [[nodiscard]] Terms namedTerms() const {
    return termsWith([](const Input& input) { return input.ref(); });
  }

  [[nodiscard]] Formula equation() const {
    Formula formula;
    namedTerms().writeInto(formula.add(columnRef(data_->target().name), "="));
    const auto [min, max] = std::ranges::minmax(train().targets);
    return formula.allowForCancelling(largestTerm(data_->typicalFeatures()),
                                      std::max(max - min, std::abs(data_->typicalTarget())));
  }

  [[nodiscard]] Record interceptTold() const {
    const std::vector<double> line = inTableUnits();
    const Input& input = standard_.inputs().front();
    return {{"sum", Formula().add(data_->typicalTarget(), "−", line[0], "×", input.offset, "=", line[1])}};
  }

  [[nodiscard]] Steps tellResult() const {
    if (isPlainLine()) {
      co_yield Step(Level::epoch, "step.squares.intercept", [&] { return interceptTold(); });
    } else if (l1_ > 0) {
      co_yield Step(Level::epoch, "step.lasso.done", [&] {
        return Record{
            {"penalty", l1_}, {"zeros", std::ranges::count(scaledWeights(), 0)}, {"count", polynomial_.size()}};
      });
    } else {
      co_yield Step(Level::epoch, "step.squares.solve", [&] {
        return Record{{"count", polynomial_.size()}, {"rows", train().size()}, {"penalised", l2_ > 0}, {"l2", l2_}};
      });
    }
    constexpr Index mostRowsToldInDetail = 10000;
    if (train().size() <= mostRowsToldInDetail) {
      co_yield Step(Level::detail, "step.squares.residual", train().size(), [&](Index row) {
        const double truth = train().targets[row];
        const double fitted = predict(train().features.slice(row, 1)).values[0];
        const Formula sum =
            Formula().add(data_->told(truth), "−", data_->told(fitted), "=", data_->told(truth - fitted));
        return Record{{"row", rowRef(train().rows[row])}, {"sum", sum}};
      });
    }
    co_yield Step(Level::epoch, "step.line.equation", [&] { return Record{{"equation", equation()}}; });
  }

  const Dataset* data_;
  double l1_;
  double l2_;
  /// The work is done on standard scores whatever the scaling, as powers of raw numbers lose too many digits.
  Encoder standard_;
  Polynomial polynomial_;
  LinearFunction fit_;
  /// As the lasso found them, with exact zeros.
  std::vector<double> lassoWeights_;
};

}  // namespace

ModelDescription describeLeastSquares() {
  return {
      .name = "linear-regression",
      .view = "line",
      .target = TargetKind::numbers,
      .scaling = Scaling::standard,
      .plainest = true,
      .parameters = {Parameter::whole("degree", 1, {1, 20}, {1, 12}), Parameter::rate("l2", 0, {0, 1e12}, {1e-4, 1e3}),
                     Parameter::rate("l1", 0, {0, 1e50}, {1e-2, 1e4}).rarelyNeeded()},
      .steps = {"step.squares.mean", "step.squares.row", "step.squares.slope", "step.squares.intercept",
                "step.squares.solve", "step.lasso.start", "step.lasso.join", "step.lasso.leave", "step.lasso.done",
                "step.squares.residual", "step.line.equation", "step.query", "step.line.predict", "step.line.outside",
                "step.line.error", "step.too-far"},
      .create = create<LeastSquares>};
}

}  // namespace plainfit
