#include "data/split.h"

#include <algorithm>

#include "base/matrix.h"
#include "base/message.h"
#include "base/random.h"

namespace plainfit {
namespace {

void assignListed(const RowChoice& choice, Role role, std::span<Role> roles) {
  const auto* rows = std::get_if<std::vector<Index>>(&choice);
  if (rows == nullptr) return;
  for (const Index row : *rows) {
    if (row >= roles.size()) throw Problem("problem.split-no-such-row", {{"index", row}, {"count", roles.size()}});
    if (roles[row] == Role::leftOut || roles[row] == role) continue;
    if (roles[row] != Role::train) throw Problem("problem.split-row-twice", {{"row", rowRef(row)}});
    roles[row] = role;
  }
}

void assignFraction(const Table& table, const SplitPlan& plan, Role role, std::span<Role> roles) {
  const auto* fraction = std::get_if<double>(role == Role::test ? &plan.test : &plan.validation);
  if (fraction == nullptr || *fraction == 0) return;
  const auto usable = static_cast<double>(roles.size() - rowsWith(Role::leftOut, roles).size());
  const auto wanted = static_cast<Index>(std::max(1.0, std::round(*fraction * usable)));

  Index count = 0;
  std::vector<Index> undrawn;
  for (const Index row : rowsWith(Role::train, roles)) {
    if (row >= plan.drawn.size() || plan.drawn[row] == '-') {
      undrawn.push_back(row);
    } else if (plan.drawn[row] - '0' == static_cast<int>(role)) {
      roles[row] = role;
      ++count;
    }
  }
  for (const Index row : stratifiedOrder(table, std::move(undrawn), plan.seed)) {
    if (count++ < wanted) roles[row] = role;
  }
}

}  // namespace

void assignRoles(const Table& table, const SplitPlan& plan, std::span<Role> roles) {
  assignListed(plan.test, Role::test, roles);
  assignListed(plan.validation, Role::validation, roles);
  // Test rows are drawn first, so that they stay the same when the validation share changes.
  assignFraction(table, plan, Role::test, roles);
  assignFraction(table, plan, Role::validation, roles);
}

std::vector<Index> stratifiedOrder(const Table& table, std::vector<Index> rows, std::uint64_t seed) {
  Random random(seed);
  std::vector<double> keys(table.rowCount);
  for (double& key : keys) key = random.between(0, 1);
  sortByKey(rows, keys);
  if (!table.target || table.target->type == ColumnType::number) return rows;

  // Spreading each class evenly from 0 to 1 interleaves the classes in proportion.
  const auto classOf = [&](Index row) { return static_cast<Index>(table.target->cells[row]); };
  std::vector<double> sizes(table.target->labels.size());
  std::vector<double> seen = sizes;
  for (const Index row : rows) ++sizes[classOf(row)];
  for (const Index row : rows) keys[row] = (seen[classOf(row)]++ + 0.5) / sizes[classOf(row)];
  sortByKey(rows, keys);
  return rows;
}

std::vector<Index> sampleOf(const Table& table, std::vector<Index> rows, Index most, std::uint64_t seed) {
  if (rows.size() <= most) return rows;
  rows = stratifiedOrder(table, std::move(rows), seed);
  rows.resize(most);
  return rows;
}

std::vector<Index> rowsWith(Role role, std::span<const Role> roles) {
  std::vector<Index> rows(static_cast<Index>(std::ranges::count(roles, role)));
  for (Index row = 0, found = 0; found < rows.size(); ++row) {
    if (roles[row] == role) rows[found++] = row;
  }
  return rows;
}

}  // namespace plainfit
