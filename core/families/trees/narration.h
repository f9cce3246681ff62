#pragma once

#include "base/formula.h"
#include "families/trees/cart.h"

namespace plainfit {

/// What a split asks of a case, as in "age ≤ 30", or just the column where each label has a branch.
Formula questionOf(const Cart& tree, const Split& split);

Record impurityTold(const Cart& tree, Index node);
Record splitTold(const Cart& tree, Index node, const Split& split);
Record chosenSplitTold(const Cart& tree, Index node);
/// Each branch's impurity, and then their weighted mean and the gain.
Steps tellBranches(const Cart* tree, Index node, Split split, std::vector<Branch> branches);
/// `wasTried` if the node is a leaf only because no split could be found.
Record leafTold(const Cart& tree, Index node, bool wasTried);

/// Each question on a case's way down, and its leaf's answer.
Steps tellPath(const Cart* tree, std::vector<double> features);

}  // namespace plainfit
