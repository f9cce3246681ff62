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
  [[nodiscard]] double yesShare() const;

  const Cart* tree_;
};

}  // namespace plainfit
