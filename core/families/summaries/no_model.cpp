#include "families/summaries/no_model.h"

#include <algorithm>

#include "families/summaries/column_summary.h"
#include "families/summaries/correlation.h"
#include "families/summaries/narration.h"

namespace plainfit {
namespace {

class NoModel final : public Model {
 public:
  explicit NoModel(const Task& task) : rows_(task.data->train().rows) {
    constexpr Index mostCorrelated = 100;
    const Table& table = task.data->table();
    for (const Column& column : table.features) {
      if (column.type != ColumnType::image) columns_.push_back(&column);
    }
    if (table.target) {
      columns_.push_back(&*table.target);
      classes_ = rowsByClass(*table.target, rows_);
    }
    for (const Column* column : columns_) {
      if (column->type == ColumnType::number) numberColumns_.push_back(column);
    }
    if (numberColumns_.size() <= mostCorrelated) return;
    numberColumns_.resize(mostCorrelated);
    notify({"notice.some-correlations", {{"count", mostCorrelated}}});
  }

  Steps learn() override {
    co_yield silently(summariseAll());
    co_yield Step(Level::epoch, "step.summary.size",
                  [&] { return Record{{"rows", rows_.size()}, {"columns", columns_.size()}}; });
  }

  [[nodiscard]] Record learned() const override { return {}; }
  [[nodiscard]] Record findings() const override { return {{"summary", summary_}}; }

  [[nodiscard]] std::vector<Message> tellFigure(std::span<const std::string> path) const override {
    if (path.size() < 4 || path[0] != "summary") return {};
    const auto ofClass = std::ranges::find(classes_, path[2], &ClassRows::key);
    const bool isOfClass = path[1] == "classes" && ofClass != classes_.end() && path.size() > 4;
    const Column* column = columnNamed(path[isOfClass ? 3 : 2]);
    if (column == nullptr) return {};
    if (isOfClass) return tellColumn(*column, ofClass->rows, path.subspan(4));
    if (path[1] == "columns") return tellColumn(*column, rows_, path.subspan(3));
    const Column* other = columnNamed(path[3]);
    return other != nullptr ? tellCorrelation(*column, *other, rows_) : std::vector<Message>();
  }

 private:
  [[nodiscard]] const Column* columnNamed(const std::string& name) const {
    const auto found = std::ranges::find(columns_, name, &Column::name);
    return found == columns_.end() ? nullptr : *found;
  }

  Job summariseColumns(std::span<const Index> rows, Record* summaries) const {
    for (const Column* column : columns_) {
      summaries->add({column->name, summarise(*column, rows)});
      co_yield 0;
    }
  }

  Job summariseAll() {
    Record columns;
    co_yield summariseColumns(rows_, &columns);
    Record classes;
    for (const auto& [key, rows] : classes_) {
      Record own;
      co_yield summariseColumns(rows, &own);
      classes.add({key, std::move(own)});
    }
    Matrix found;
    co_yield correlateAll(numberColumns_, rows_, &found);
    Record correlations;
    for (Index x = 0; x < found.rows(); ++x) {
      Record withOthers;
      for (Index y = 0; y < found.columns(); ++y)
        withOthers.add({numberColumns_[y]->name, isMissing(found[x][y]) ? Value() : Value(found[x][y])});
      correlations.add({numberColumns_[x]->name, std::move(withOthers)});
    }
    summary_ = {{"columns", columns}, {"classes", classes}, {"correlations", correlations}};
  }

  std::span<const Index> rows_;
  std::vector<const Column*> columns_;
  std::vector<const Column*> numberColumns_;
  std::vector<ClassRows> classes_;
  Record summary_{{"columns", Record()}, {"classes", Record()}, {"correlations", Record()}};
};

}  // namespace

ModelDescription describeNoModel() {
  return {.name = "no-model",
          .view = "rows",
          .target = TargetKind::any,
          .readsImages = true,
          .steps = {"step.summary.size"},
          .create = create<NoModel>};
}

}  // namespace plainfit
