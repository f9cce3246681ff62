#include "families/trees/split_drill.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "families/trees/narration.h"

namespace plainfit {

const TreeNode& SplitDrill::lastSplit() const {
  return *std::ranges::find(tree_->nodes(), tree_->nodes().size() - 2, &TreeNode::firstChild);
}

double SplitDrill::yesShare() const {
  const TreeNode& node = lastSplit();
  return node.split.firstWeight / node.mixture.weight;
}

std::optional<DrillPart> SplitDrill::partAfter(std::string_view code, Index /*partsBefore*/) const {
  if (code != "step.tree.split") return std::nullopt;
  constexpr std::array impurityNames{"gini", "entropy", "variance"};
  const TreeNode& node = lastSplit();
  // The questions on the way down say which rows are in the node, however many those are.
  List path;
  for (const TreeNode* here = &node; here != tree_->nodes().data();) {
    const auto place = static_cast<Index>(here - tree_->nodes().data());
    const bool isYes = place % 2 == 1;
    here = &*std::ranges::find(tree_->nodes(), isYes ? place : place - 1, &TreeNode::firstChild);
    path.insert(path.begin(),
                termRef("drill.tree.answer", {{"question", questionOf(*tree_, here->split)}, {"yes", isYes}}));
  }
  return DrillPart{{"drill.tree.start", {{"impurity", impurityNames.at(static_cast<Index>(tree_->impurity()))}}},
                   {"drill.tree.split",
                    {{"depth", node.depth},
                     {"path", path},
                     {"count", node.stretch.count},
                     {"question", questionOf(*tree_, node.split)}}},
                   {termRef("drill.tree.before"), termRef("drill.tree.yes"), termRef("drill.tree.no"),
                    termRef("drill.tree.after"), termRef("drill.tree.gain")},
                   redo({}, Slip()).value_or(List())};
}

std::optional<List> SplitDrill::redo(const std::vector<List>& /*earlier*/, Slip slip) const {
  const TreeNode& node = lastSplit();
  const TreeNode& yesSide = tree_->nodes()[node.firstChild];
  const TreeNode& noSide = tree_->nodes()[node.firstChild + 1];
  const double unit = slip == "natural-logarithm" && tree_->impurity() == Impurity::entropy ? std::numbers::ln2 : 1;
  const double before = unit * node.mixture.impurity;
  const double yes = unit * yesSide.mixture.impurity;
  const double no = unit * noSide.mixture.impurity;
  const double share = slip == "unweighted-sides" ? 0.5 : yesShare();
  const double after = (share * yes) + ((1 - share) * no);
  return List{before, yes, no, after, slip == "wrong-sign" ? after - before : before - after};
}

List SplitDrill::carriedOn(const List& own) const {
  const std::vector<double> numbers = numbersIn(own);
  List carried = redo({}, Slip()).value_or(own);
  carried[3] = (yesShare() * numbers[1]) + ((1 - yesShare()) * numbers[2]);
  carried[4] = numbers[0] - numbers[3];
  return carried;
}

}  // namespace plainfit
