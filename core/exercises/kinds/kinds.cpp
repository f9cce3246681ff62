#include "exercises/kinds/kinds.h"

#include <algorithm>
#include <array>

namespace plainfit {
namespace {

struct Kind {
  const char* name;
  Asked (*ask)(const Variant& variant);
};

constexpr std::array kinds{
    Kind{"value", askValue},   Kind{"rows", askRows}, Kind{"steps", askSteps},     Kind{"goal", askGoal},
    Kind{"choice", askChoice}, Kind{"sort", askSort}, Kind{"order", askOrder},     Kind{"blanks", askBlanks},
    Kind{"line", askLine},     Kind{"card", askCard}, Kind{"program", askProgram}, Kind{"written", askWritten},
    Kind{"parts", askParts},
};

}  // namespace

std::vector<const char*> kindNames() {
  std::vector<const char*> names(kinds.size());
  std::ranges::transform(kinds, names.begin(), &Kind::name);
  return names;
}

Asked ask(const Variant& variant) { return kinds.at(variant.exercise["kind"].choice<Index>(kindNames())).ask(variant); }

}  // namespace plainfit
