#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "data/table.h"

namespace plainfit {

enum class Role : std::uint8_t { train, validation, test, leftOut };
constexpr std::array roleNames{"train", "validation", "test"};

/// Rows by index, or a fraction of the usable rows.
using RowChoice = std::variant<std::vector<Index>, double>;

struct SplitPlan {
  RowChoice validation;
  RowChoice test;
  std::uint64_t seed = 1;
  /// For the first rows, the role that a fraction gave each before the table was edited: its digit, or "-" for none.
  /// A fraction keeps these, and draws what it still lacks from the other rows.
  std::string drawn;
};

/// Gives the plan's rows their roles. `roles` comes in as `train` for each usable row and `leftOut` for the others.
void assignRoles(const Table& table, const SplitPlan& plan, std::span<Role> roles);

/// The rows in a seeded order in which every first part has each class in about its share of the whole.
/// A row's draw depends on its index alone, so adding a row to the table moves few others.
std::vector<Index> stratifiedOrder(const Table& table, std::vector<Index> rows, std::uint64_t seed);

/// The rows or, of more than `most`, the first so many in that order.
std::vector<Index> sampleOf(const Table& table, std::vector<Index> rows, Index most, std::uint64_t seed);

std::vector<Index> rowsWith(Role role, std::span<const Role> roles);

}  // namespace plainfit
