#include "base/parameters.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.h"

namespace plainfit {
namespace {

using Kind = Parameter::Kind;

void checkNumber(const Parameter& parameter, const Value& value, bool mustBeWhole) {
  const auto* number = value.as<double>();
  const auto [min, max] = parameter.legal;
  if (number != nullptr && *number >= min && *number <= max && (!mustBeWhole || *number == std::floor(*number))) return;
  throw Problem(mustBeWhole ? "problem.parameter-whole" : "problem.parameter-number",
                {{"name", labelRef(parameter.name)}, {"value", labelRef(value)}, {"min", min}, {"max", max}});
}

void checkOneOf(const Parameter& parameter, const Value& value, const List& options) {
  if (std::ranges::find(options, value) != options.end()) return;
  throw Problem(
      "problem.not-an-option",
      {{"name", labelRef(parameter.name)}, {"value", labelRef(value)}, {"options", listOf(options, labelRef)}});
}

const List& itemsOf(const Parameter& parameter, const Value& value) {
  const auto* items = value.as<List>();
  if (items != nullptr && items->size() <= parameter.longestList) return *items;
  throw Problem("problem.parameter-list", {{"name", labelRef(parameter.name)}, {"max", parameter.longestList}});
}

}  // namespace

Parameter Parameter::whole(std::string name, Value fallback, Range legal, Range usual) {
  return {
      .name = std::move(name), .kind = Kind::whole, .fallback = std::move(fallback), .legal = legal, .usual = usual};
}

Parameter Parameter::number(std::string name, Value fallback, Range legal, Range usual) {
  return {.name = std::move(name), .fallback = std::move(fallback), .legal = legal, .usual = usual};
}

Parameter Parameter::rate(std::string name, Value fallback, Range legal, Range usual) {
  Parameter parameter = number(std::move(name), std::move(fallback), legal, usual);
  parameter.logarithmic = true;
  return parameter;
}

Parameter Parameter::flag(std::string name, bool fallback) {
  return {.name = std::move(name), .kind = Kind::flag, .fallback = fallback};
}

Parameter Parameter::choice(std::string name, std::vector<std::string> options) {
  return {.name = std::move(name), .kind = Kind::choice, .fallback = options.front(), .options = std::move(options)};
}

Parameter Parameter::label(std::string name) { return {.name = std::move(name), .kind = Kind::label}; }

Parameter Parameter::wholes(std::string name, List fallback, Range legal, Index longestList) {
  return {.name = std::move(name),
          .kind = Kind::wholes,
          .fallback = std::move(fallback),
          .legal = legal,
          .longestList = longestList};
}

Parameter Parameter::numbers(std::string name, Range legal) {
  return {.name = std::move(name), .kind = Kind::numbers, .fallback = List(), .legal = legal, .longestList = 10000};
}

Parameter Parameter::choices(std::string name, std::vector<std::string> options) {
  const Index count = options.size();
  return {.name = std::move(name),
          .kind = Kind::choices,
          .fallback = List(),
          .options = std::move(options),
          .longestList = count};
}

Parameter Parameter::structure(std::string name, Value fallback) {
  return {.name = std::move(name), .kind = Kind::structure, .fallback = std::move(fallback), .inPicture = true};
}

Parameter Parameter::setInPicture(bool follows) const {
  Parameter parameter = *this;
  parameter.inPicture = true;
  parameter.followsFeatures = follows;
  return parameter;
}

Parameter Parameter::rarelyNeeded() const {
  Parameter parameter = *this;
  parameter.advanced = true;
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
      checkOneOf(*this, value, listOf(options));
      break;
    case Kind::wholes:
    case Kind::numbers:
      for (const Value& item : itemsOf(*this, value)) checkNumber(*this, item, kind == Kind::wholes);
      break;
    case Kind::choices:
      for (const Value& item : itemsOf(*this, value)) checkOneOf(*this, item, listOf(options));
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
    values_.push_back({parameter.name, value.isNull() ? parameter.fallback : value});
  }
}

bool Settings::lists(std::string_view name, const Value& item) const {
  return std::ranges::count(*value(name).as<List>(), item) > 0;
}

std::vector<double> Settings::numbers(std::string_view name) const { return numbersIn(*value(name).as<List>()); }

}  // namespace plainfit
