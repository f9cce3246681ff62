#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/message.h"
#include "data/table.h"

namespace plainfit {

/// The arithmetic of one figure of a column over some rows. `figure` is the rest of its path in the summary, such as
/// "quartiles", "1".
std::vector<Message> tellColumn(const Column& column, std::span<const Index> rows, std::span<const std::string> figure);

std::vector<Message> tellCorrelation(const Column& x, const Column& y, std::span<const Index> rows);

}  // namespace plainfit
