#include "model/grouping.h"

#include <algorithm>
#include <map>

namespace plainfit {

std::vector<double> numberedGroups(const Dataset& data, Numbers groups) {
  std::vector<double> numbered(data.table().rowCount, missing);
  std::map<double, Index> numbers;
  for (Index example = 0; example < groups.size(); ++example) {
    if (!isMissing(groups[example]))
      numbered[data.train().rows[example]] =
          static_cast<double>(numbers.try_emplace(groups[example], numbers.size()).first->second);
  }
  return numbered;
}

List groupSizes(Numbers numbered) {
  std::vector<Index> sizes;
  for (const double group : numbered) {
    if (isMissing(group)) continue;
    sizes.resize(std::max(sizes.size(), static_cast<Index>(group) + 1));
    ++sizes[static_cast<Index>(group)];
  }
  return listOf(sizes);
}

}  // namespace plainfit
