#pragma once

#include "families/trees/cart.h"
#include "model/drill.h"

namespace plainfit {

/// Judging the split that a tree has just made: the impurity of the node and of each side, the sides' mean weighted by
/// their rows, and the gain. The tree must outlive it.
class SplitDrill final : public Drill {
 public:
  explicit SplitDrill(const Cart& tree) : tree_(&tree) {}

  [[nodiscard]] std::optional<DrillPart> partAfter(std::string_view code, Index partsBefore) const override;
  [[nodiscard]] std::optional<List> redo(const std::vector<List>& earlier, Slip slip) const override;
  [[nodiscard]] List carriedOn(const List& own) const override;

 private:
  [[nodiscard]] const TreeNode& lastSplit() const;
  [[nodiscard]] std::span<const TreeNode> sides() const;
  /// The sides' impurities, weighted by their rows.
  [[nodiscard]] double meanOf(Numbers impurities) const;
  /// How a case comes to a node from its parent.
  [[nodiscard]] Value wayTo(Index node) const;
  [[nodiscard]] Index parentOf(Index node) const;

  const Cart* tree_;
};

}  // namespace plainfit
