#include "families/clusters/narration.h"

#include <algorithm>
#include <cmath>

#include "model/narration.h"

namespace plainfit {

Value GroupNarration::nameOf(Index group) const {
  return group < names_.size() && !names_[group].empty() ? labelRef(names_[group]) : Value(group + 1);
}

Record GroupNarration::drawn(Index group, Index point, double chance) const {
  return {{"group", nameOf(group)}, {"row", rowOf(point)}, {"first", group == 0}, {"chance", chance}};
}

Record GroupNarration::emptied(Index group, std::optional<Index> point) const {
  return {{"group", nameOf(group)}, {"row", point ? rowOf(*point) : Value()}};
}

Record GroupNarration::moved(Index group, Numbers centre, Numbers groups) const {
  std::vector<Index> members = indexesBelow(groups.size());
  std::erase_if(members, [&](Index point) { return groups[point] != static_cast<double>(group); });
  const List means = listOf(centre.size(), [&](Index axis) {
    const Input& input = data_->encoder().inputs()[axis];
    Formula formula;
    formula.add(input.ref(), "=").meanOf(members.size(), [&](Index member) {
      formula.add(input.told(input.unscaled(data_->train().features[members[member]])));
    });
    return members.size() == 1 ? formula : formula.add("=", input.told((centre[axis] * input.spread) + input.offset));
  });
  const Index count = members.size();
  members.resize(std::min<Index>(count, 400));
  return {{"group", nameOf(group)},
          {"count", count},
          {"rows", trainingRowRefs(*data_, members, std::identity())},
          {"means", means}};
}

Steps GroupNarration::tellAssignments(const Matrix* points, const Matrix* centres, Numbers groups) const {
  constexpr Index mostRowsToldInDetail = 300;
  for (Index point = 0; point < points->rows() && points->rows() <= mostRowsToldInDetail; ++point) {
    co_yield Step(Level::detail, "step.means.row", [&] {
      const List distances = listOf(centres->rows(), [&](Index group) {
        return std::sqrt(squaredDistance((*points)[point], (*centres)[group]));
      });
      return Record{
          {"row", rowOf(point)}, {"distances", distances}, {"group", nameOf(static_cast<Index>(groups[point]))}};
    });
  }
}

Steps GroupNarration::tellPrediction(std::vector<double> features, const Matrix* centres, double nearest) const {
  co_yield Step(Level::example, "step.query", [&] { return featuresTold(*data_, features); });
  if (centres->rows() == 0) co_return;
  co_yield tellScaling(&data_->encoder(), features);
  const std::vector<double> point = data_->encoder().encode(features);
  for (Index group = 0; group < centres->rows(); ++group) {
    const Numbers centre = (*centres)[group];
    co_yield Step(Level::example, "step.means.distance", [&] {
      Formula sum;
      sum.add("√", "(").series(point.size(), "+",
                               [&](Index axis) { sum.add("(", point[axis], "−", centre[axis], ")", "²"); });
      return Record{{"group", nameOf(group)}, {"sum", sum.add(")", "=", std::sqrt(squaredDistance(point, centre)))}};
    });
  }
  co_yield Step(Level::epoch, "step.means.answer",
                [&] { return Record{{"group", nameOf(static_cast<Index>(nearest))}}; });
}

List GroupNarration::inTableUnits(const Matrix& centres) const {
  const Encoder& encoder = data_->encoder();
  return listOf(centres.rows(), [&](Index group) {
    std::vector<double> places = encoder.placesOf(data_->typicalFeatures());
    for (Index axis = 0; axis < encoder.size(); ++axis) {
      const Input& input = encoder.inputs()[axis];
      places[input.place] = (centres[group][axis] * input.spread) + input.offset;
    }
    return listOf(places);
  });
}

}  // namespace plainfit
