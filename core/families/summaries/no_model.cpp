#include "families/summaries/no_model.h"

namespace plainfit {
namespace {

class NoModel final : public Model {
 public:
  explicit NoModel(const Task& task) : table_(&task.data->table()) {}

  Steps learn() override {
    co_yield Step(Level::epoch, "step.summary.size", [&] {
      return Record{{"rows", table_->rowCount}, {"columns", table_->features.size() + (table_->target ? 1 : 0)}};
    });
  }

  [[nodiscard]] Record learned() const override { return {}; }

 private:
  const Table* table_;
};

}  // namespace

ModelDescription describeNoModel() {
  return {.name = "no-model",
          .view = "rows",
          .target = TargetKind::any,
          .steps = {"step.summary.size"},
          .create = create<NoModel>};
}

}  // namespace plainfit
