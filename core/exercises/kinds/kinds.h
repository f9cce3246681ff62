#pragma once

#include "exercises/question.h"

namespace plainfit {

/// The question of the exercise's own `kind`.
Asked ask(const Variant& variant);

// Each is defined in the file that has its kind's name.
Asked askValue(const Variant& variant);
Asked askRows(const Variant& variant);
Asked askSteps(const Variant& variant);
Asked askGoal(const Variant& variant);
Asked askChoice(const Variant& variant);
Asked askSort(const Variant& variant);
Asked askOrder(const Variant& variant);
Asked askBlanks(const Variant& variant);
Asked askLine(const Variant& variant);
Asked askCard(const Variant& variant);
Asked askProgram(const Variant& variant);
Asked askWritten(const Variant& variant);
Asked askParts(const Variant& variant);

std::vector<const char*> kindNames();

}  // namespace plainfit
