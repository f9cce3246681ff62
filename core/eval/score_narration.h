#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/message.h"
#include "eval/metrics.h"

namespace plainfit {

enum class Measure : std::uint8_t { accuracy, precision, recall, mae, mse, r2 };
constexpr std::array measureNames{"accuracy", "precision", "recall", "mae", "mse", "r2"};

/// How a score comes out of the marks of these rows. `label` is the class of a precision or a recall.
std::vector<Message> tellScore(const Column& target, std::span<const Index> rows, const Marks& marks, Measure measure,
                               Index label);

}  // namespace plainfit
