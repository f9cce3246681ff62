#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.h"

namespace plainfit {

/// Larger numbers are refused on the way in, so that squares and sums of them cannot overflow.
constexpr double largestNumber = 1e50;

/// A parameter's name, default and legal values. Validation, controls and the reference page all come from this.
struct Parameter {
  enum class Kind : std::uint8_t {
    whole,
    number,
    flag,
    choice,
    label,      ///< One of the target's classes.
    wholes,     ///< A list, each item within the range.
    numbers,    ///< A list, each item within the range.
    choices,    ///< A list of distinct choices.
    structure,  ///< Anything; the model checks it.
  };
  struct Range {
    double min = 0;
    double max = 0;
  };

  std::string name;
  Kind kind = Kind::number;
  /// Null where the model chooses from the data.
  Value fallback;
  Range legal;
  /// The part of the legal range that a slider spans.
  Range usual;
  bool logarithmic = false;
  std::vector<std::string> options;
  Index longestList = 0;
  /// Whether the page folds its control away until asked.
  bool advanced = false;
  /// Whether the model's picture sets it, in place of a control.
  bool inPicture = false;
  /// Whether it loses its meaning when the features change, as a list with an item for each does.
  bool followsFeatures = false;

  static Parameter whole(std::string name, Value fallback, Range legal, Range usual);
  static Parameter number(std::string name, Value fallback, Range legal, Range usual);
  /// A number whose usual values span several powers of ten.
  static Parameter rate(std::string name, Value fallback, Range legal, Range usual);
  static Parameter flag(std::string name, bool fallback);
  /// The first option is the default.
  static Parameter choice(std::string name, std::vector<std::string> options);
  static Parameter label(std::string name);
  static Parameter wholes(std::string name, List fallback, Range legal, Index longestList);
  static Parameter numbers(std::string name, Range legal);
  static Parameter choices(std::string name, std::vector<std::string> options);
  static Parameter structure(std::string name, Value fallback);
  [[nodiscard]] Parameter setInPicture(bool follows = true) const;

  [[nodiscard]] Parameter rarelyNeeded() const;

  /// Throws a Problem that names the legal values, unless `value` is one of them.
  void check(const Value& value) const;
};

/// A value for each of a model's parameters, all checked.
class Settings {
 public:
  Settings() = default;
  /// Fills in the defaults. Throws a Problem for an unknown name or an illegal value.
  Settings(std::span<const Parameter> parameters, const Record& given);

  [[nodiscard]] const Record& all() const { return values_; }
  [[nodiscard]] const Value& value(std::string_view name) const { return fieldOf(values_, name); }
  [[nodiscard]] double number(std::string_view name) const { return *value(name).as<double>(); }
  [[nodiscard]] Index whole(std::string_view name) const { return static_cast<Index>(number(name)); }
  [[nodiscard]] bool flag(std::string_view name) const { return *value(name).as<bool>(); }
  [[nodiscard]] bool is(std::string_view name, const char* option) const { return value(name) == Value(option); }
  [[nodiscard]] std::vector<double> numbers(std::string_view name) const;
  /// Whether it is left to the model.
  [[nodiscard]] bool isOpen(std::string_view name) const { return value(name).isNull(); }
  [[nodiscard]] double numberOr(std::string_view name, double fallback) const {
    return isOpen(name) ? fallback : number(name);
  }
  [[nodiscard]] bool lists(std::string_view name, const Value& item) const;

  /// The enumerator at the chosen option's place among `options`.
  template <typename Enum>
  [[nodiscard]] Enum choice(std::string_view name, const List& options) const {
    return static_cast<Enum>(std::ranges::find(options, value(name)) - options.begin());
  }

 private:
  Record values_;
};

}  // namespace plainfit
