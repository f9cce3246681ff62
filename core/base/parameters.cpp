#include "base/parameters.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.h"

namespace plainfit {
namespace {

using Kind = Parameter::Kind;

void checkNumber(const Parameter& parameter, const Value& value, bool mustBeWhole) {
  if (!isWithin(value, parameter.legal, mustBeWhole))
    throw outOfRange(parameter.name, value, parameter.legal, mustBeWhole);
}

void checkOneOf(const Parameter& parameter, const Value& value, const List& options) {
  if (std::ranges::find(options, value) == options.end()) throw notAnOption(parameter.name, value, options);
}

const List& itemsOf(const Parameter& parameter, const Value& value) {
  const auto* items = value.as<List>();
  if (items != nullptr && items->size() <= parameter.longestList) return *items;
  throw Problem("problem.parameter-list", {{"name", labelRef(parameter.name)}, {"max", parameter.longestList}});
}

}  // namespace

bool isWithin(const Value& value, Parameter::Range range, bool mustBeWhole) {
  const auto* number = value.as<double>();
  return number != nullptr && *number >= range.min && *number <= range.max &&
         (!mustBeWhole || *number == std::floor(*number));
}

Problem outOfRange(const Value& name, const Value& value, Parameter::Range range, bool mustBeWhole) {
  return Problem(mustBeWhole ? "problem.parameter-whole" : "problem.parameter-number",
                 {{"name", labelRef(name)}, {"value", labelRef(value)}, {"min", range.min}, {"max", range.max}});
}

Problem notAnOption(const Value& name, const Value& value, const List& options) {
  return Problem("problem.not-an-option",
                 {{"name", labelRef(name)}, {"value", labelRef(value)}, {"options", listOf(options, labelRef)}});
}

Parameter Parameter::whole(const char* name, Value fallback, Range legal, Range usual) noexcept {
  return {.name = name, .kind = Kind::whole, .fallback = std::move(fallback), .legal = legal, .usual = usual};
}

Parameter Parameter::number(const char* name, Value fallback, Range legal, Range usual) noexcept {
  return {.name = name, .fallback = std::move(fallback), .legal = legal, .usual = usual};
}

Parameter Parameter::rate(const char* name, Value fallback, Range legal, Range usual) noexcept {
  Parameter parameter = number(name, std::move(fallback), legal, usual);
  parameter.logarithmic = true;
  return parameter;
}

Parameter Parameter::flag(const char* name, bool fallback) noexcept {
  return {.name = name, .kind = Kind::flag, .fallback = fallback};
}

Parameter Parameter::choice(const char* name, std::initializer_list<const char*> options) noexcept {
  return {.name = name, .kind = Kind::choice, .fallback = *options.begin(), .options = listOf(std::span(options))};
}

Parameter Parameter::label(const char* name) noexcept { return {.name = name, .kind = Kind::label}; }

Parameter Parameter::wholes(const char* name, List fallback, Range legal, Index longestList) noexcept {
  return {
      .name = name, .kind = Kind::wholes, .fallback = std::move(fallback), .legal = legal, .longestList = longestList};
}

Parameter Parameter::numbers(const char* name, Range legal) noexcept {
  return {.name = name, .kind = Kind::numbers, .fallback = List(), .legal = legal, .longestList = 10000};
}

Parameter Parameter::choices(const char* name, std::initializer_list<const char*> options) noexcept {
  const Index count = options.size();
  return {.name = name,
          .kind = Kind::choices,
          .fallback = List(),
          .options = listOf(std::span(options)),
          .longestList = count};
}

Parameter Parameter::structure(const char* name, Value fallback) noexcept {
  return {.name = name, .kind = Kind::structure, .fallback = std::move(fallback), .inPicture = true};
}

Parameter Parameter::setInPicture(bool follows) const noexcept {
  Parameter parameter = *this;
  parameter.inPicture = true;
  parameter.followsFeatures = follows;
  return parameter;
}

Parameter Parameter::rarelyNeeded() const noexcept {
  Parameter parameter = *this;
  parameter.advanced = true;
  return parameter;
}

Parameter Parameter::usedAfterLearning() const noexcept {
  Parameter changed = *this;
  changed.afterLearning = true;
  return changed;
}

Parameter Parameter::addingInputs() const noexcept {
  Parameter parameter = *this;
  parameter.addsInputs = true;
  return parameter;
}

void Parameter::check(const Value& value) const {
  switch (kind) {
    case Kind::whole:
    case Kind::number:
      checkNumber(*this, value, kind == Kind::whole);
      break;
    case Kind::flag:
      checkOneOf(*this, value, {true, false});
      break;
    case Kind::choice:
      checkOneOf(*this, value, options);
      break;
    case Kind::wholes:
    case Kind::numbers:
      for (const Value& item : itemsOf(*this, value)) checkNumber(*this, item, kind == Kind::wholes);
      break;
    case Kind::choices:
      for (const Value& item : itemsOf(*this, value)) checkOneOf(*this, item, options);
      break;
    case Kind::label:  // Only the data can tell.
    case Kind::structure:
      break;
  }
}

Settings::Settings(std::span<const Parameter> parameters, const Record& given) {
  for (const Field& field : given) {
    if (std::ranges::find(parameters, field.name, &Parameter::name) != parameters.end()) continue;
    const List known = listOf(parameters, [](const Parameter& parameter) { return labelRef(parameter.name); });
    throw Problem("problem.unknown-parameter", {{"name", labelRef(field.name)}, {"known", known}});
  }
  for (const Parameter& parameter : parameters) {
    const Value& value = fieldOf(given, parameter.name);
    if (!value.isNull()) parameter.check(value);
    values_.add({parameter.name, value.isNull() ? parameter.fallback : value});
  }
}

const Value& Settings::value(const char* name) const noexcept { return fieldOf(values_, name); }
double Settings::number(const char* name) const noexcept { return *value(name).as<double>(); }
bool Settings::is(const char* name, const char* option) const noexcept { return value(name) == Value(option); }

bool Settings::lists(const char* name, const Value& item) const noexcept {
  return std::ranges::count(*value(name).as<List>(), item) > 0;
}

std::vector<double> Settings::numbers(const char* name) const { return numbersIn(*value(name).as<List>()); }

}  // namespace plainfit
