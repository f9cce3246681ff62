// Items to put into groups.
#include "exercises/kinds/kinds.h"

namespace plainfit {
namespace {

class SortQuestion final : public Question {
 public:
  explicit SortQuestion(const Variant& variant) : seed_(variant.seed) {
    const Index groupCount = variant.exercise["groups"].list().size();
    for (const Node& item : variant.exercise["items"].items()) groups_.add(item["group"].whole(0, groupCount - 1));
  }

  [[nodiscard]] Record posed() const override {
    return {{"solution", groups_}, {"shown", shuffledPlaces(groups_.size(), seed_)}};
  }

  Job mark(Node answer, Marking* marking) override {
    marking->comparePlaces(answer.list(), groups_);
    return {};
  }

 private:
  std::uint64_t seed_;
  List groups_;
};

}  // namespace

Asked askSort(const Variant& variant) { return std::make_unique<SortQuestion>(variant); }

}  // namespace plainfit
