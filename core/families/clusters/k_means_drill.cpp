#include "families/clusters/k_means_drill.h"

#include "base/formula.h"
#include "families/clusters/fast/grouping.h"

namespace plainfit {

List GroupingByHand::listed(Numbers groups) {
  return listOf(groups, [](double group) { return group + 1; });
}

List GroupingByHand::listed(const Matrix& centres) const {
  return listOf(centres.cells().size(), [&](Index cell) {
    const Input& input = inputs()[cell % inputs().size()];
    return (centres.cells()[cell] * input.spread) + input.offset;
  });
}

DrillPart GroupingByHand::assigningPart(const Matrix& centres, Numbers groups) const {
  const List coordinates = listed(centres);
  const List places = listOf(groupCount_, [&](Index group) {
    Formula place;
    place.add("(").series(inputs().size(), ";",
                          [&](Index axis) { place.add(coordinates[(group * inputs().size()) + axis]); });
    return place.add(")");
  });
  DrillPart part{{"drill.centres", {{"centres", places}}},
                 {"drill.assign", {}},
                 listOf(data_->train().rows, [](Index row) { return termRef("plot.row", {{"row", rowRef(row)}}); }),
                 listed(groups)};
  for (Index example = 0; example < points_->rows(); ++example) {
    const auto own = static_cast<Index>(groups[example]);
    const double least = squaredDistance((*points_)[example], centres[own]);
    for (Index other = 0; other < groupCount_; ++other)
      part.restsOnTie |= other != own && squaredDistance((*points_)[example], centres[other]) <= least * (1 + 1e-9);
  }
  return part;
}

DrillPart GroupingByHand::movingPart(const Matrix& centres, Numbers groups) const {
  const List names = listOf(centres.cells().size(), [&](Index cell) {
    return termRef("drill.centre",
                   {{"number", (cell / inputs().size()) + 1}, {"column", inputs()[cell % inputs().size()].ref()}});
  });
  return {{"drill.groups", {{"groups", listed(groups)}}}, {"drill.move", {}}, names, listed(centres)};
}

List GroupingByHand::assign(const List& centres) const {
  const std::vector<double> coordinates = numbersIn(centres);
  Matrix scaled(groupCount_, inputs().size());
  for (Index cell = 0; cell < coordinates.size(); ++cell) {
    const Input& input = inputs()[cell % inputs().size()];
    scaled.cells()[cell] = (coordinates[cell] - input.offset) / input.spread;
  }
  Grouping grouping(*points_);
  grouping.assignAll(scaled);
  return listed(grouping.groups());
}

std::optional<List> GroupingByHand::move(const List& groups, Slip slip) const {
  List coordinates;
  for (Index cell = 0; cell < groupCount_ * inputs().size(); ++cell) {
    std::vector<double> members;
    for (Index example = 0; example < groups.size(); ++example) {
      if (groups[example] == Value((cell / inputs().size()) + 1))
        members.push_back(inputs()[cell % inputs().size()].unscaled(data_->train().features[example]));
    }
    if (members.empty()) return std::nullopt;
    coordinates.add(slip == "sum-for-mean" ? sum(members) : mean(members));
  }
  return coordinates;
}

}  // namespace plainfit
