#pragma once

#include <memory>
#include <vector>

#include "base/matrix.h"

namespace plainfit {

/// Numbers that never change, and so are shared instead of copied. They last as long as any part of them is held.
class SharedNumbers : public Numbers {
 public:
  SharedNumbers() = default;
  SharedNumbers(std::vector<double> numbers);
  SharedNumbers(Numbers numbers, std::shared_ptr<const void> owner) : Numbers(numbers), owner_(std::move(owner)) {}

  [[nodiscard]] SharedNumbers part(Index first, Index count) const { return {subspan(first, count), owner_}; }

 private:
  std::shared_ptr<const void> owner_;
};

inline SharedNumbers::SharedNumbers(std::vector<double> numbers) {
  const auto owner = std::make_shared<const std::vector<double>>(std::move(numbers));
  *this = {*owner, owner};
}

}  // namespace plainfit
