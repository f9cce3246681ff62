#include "families/trees/split_drill.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "families/trees/narration.h"

namespace plainfit {

Index SplitDrill::parentOf(Index node) const {
  const auto isParent = [&](const TreeNode& each) {
    return node >= each.firstChild && node < each.firstChild + each.childCount;
  };
  return static_cast<Index>(std::ranges::find_if(tree_->nodes(), isParent) - tree_->nodes().begin());
}

const TreeNode& SplitDrill::lastSplit() const { return tree_->nodes()[parentOf(tree_->nodes().size() - 1)]; }

std::span<const TreeNode> SplitDrill::sides() const { return std::span(tree_->nodes()).last(lastSplit().childCount); }

double SplitDrill::meanOf(Numbers impurities) const {
  double total = 0;
  for (Index side = 0; side < impurities.size(); ++side) total += sides()[side].mixture.weight * impurities[side];
  return total / lastSplit().mixture.weight;
}

Value SplitDrill::wayTo(Index node) const {
  const TreeNode& parent = tree_->nodes()[parentOf(node)];
  Formula question = questionOf(*tree_, parent.split);
  const double label = tree_->nodes()[node].label;
  if (!isMissing(label)) return question.add("=", tree_->inputOf(parent.split).column->told(label));
  return termRef("drill.tree.answer", {{"question", question}, {"yes", node == parent.firstChild}});
}

std::optional<DrillPart> SplitDrill::partAfter(std::string_view code, Index /*partsBefore*/) const {
  if (code != "step.tree.split" && code != "step.tree.branch-out") return std::nullopt;
  constexpr std::array impurityNames{"gini", "entropy", "variance"};
  const TreeNode& node = lastSplit();
  // The questions on the way down say which rows are in the node, however many those are.
  List path;
  for (Index here = parentOf(node.firstChild); here != 0; here = parentOf(here)) path.insert(path.begin(), wayTo(here));
  List fields{termRef("drill.tree.yes"), termRef("drill.tree.no")};
  if (code == "step.tree.branch-out")
    fields = listOf(node.childCount, [&](Index side) { return wayTo(node.firstChild + side); });
  fields.insert(fields.begin(), termRef("drill.tree.before"));
  fields.append({termRef("drill.tree.after"), termRef("drill.tree.gain")});
  return DrillPart{{"drill.tree.start", {{"impurity", impurityNames.at(static_cast<Index>(tree_->impurity()))}}},
                   {"drill.tree.split",
                    {{"depth", node.depth},
                     {"path", path},
                     {"count", node.stretch.count},
                     {"question", questionOf(*tree_, node.split)}}},
                   fields,
                   redo({}, Slip()).value_or(List())};
}

std::optional<List> SplitDrill::redo(const std::vector<List>& /*earlier*/, Slip slip) const {
  const double unit = slip == "natural-logarithm" && tree_->impurity() == Impurity::entropy ? std::numbers::ln2 : 1;
  const double before = unit * lastSplit().mixture.impurity;
  std::vector<double> impurities;
  for (const TreeNode& side : sides()) impurities.push_back(unit * side.mixture.impurity);
  const double after = slip == "unweighted-sides" ? mean(impurities) : meanOf(impurities);
  List answer = listOf(impurities);
  answer.insert(answer.begin(), before);
  answer.append({after, slip == "wrong-sign" ? after - before : before - after});
  return answer;
}

List SplitDrill::carriedOn(const List& own) const {
  const std::vector<double> numbers = numbersIn(own);
  const Index after = sides().size() + 1;
  List carried = redo({}, Slip()).value_or(own);
  carried[after] = meanOf(Numbers(numbers).subspan(1, sides().size()));
  carried[after + 1] = numbers[0] - numbers[after];
  return carried;
}

}  // namespace plainfit
