#include "base/generator.h"

#include <catch2/catch_test_macros.hpp>
#include <stdexcept>
#include <vector>

namespace plainfit::testing {
namespace {

Job countTo(int last) {
  for (int number = 1; number <= last; ++number) co_yield number;
}

Job failing() {
  co_yield 7;
  throw std::runtime_error("on purpose");
}

Job nested() {
  co_yield countTo(0);
  co_yield countTo(2);
  co_yield 5;
  co_yield failing();
  co_yield 9;
}

Job twiceNested() { co_yield nested(); }

}  // namespace

TEST_CASE("a loop that yields another hands out its items in turn, and ends with what that one throws") {
  Job job = twiceNested();
  std::vector<double> items;
  while (items.size() < 4 && job.next()) items.push_back(job.item());
  CHECK(items == std::vector<double>{1, 2, 5, 7});
  CHECK_THROWS_AS(job.next(), std::runtime_error);
  CHECK_THROWS_AS(job.next(), std::runtime_error);
}

}  // namespace plainfit::testing
