#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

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

  const char* name = "";
  Kind kind = Kind::number;
  /// Null where the model chooses from the data.
  Value fallback;
  Range legal;
  /// The part of the legal range that a slider spans.
  Range usual;
  bool logarithmic = false;
  List options;
  Index longestList = 0;
  /// Whether the page folds its control away until asked.
  bool advanced = false;
  /// Whether the model's picture sets it, in place of a control.
  bool inPicture = false;
  /// Whether it loses its meaning when the features change, as a list with an item for each does.
  bool followsFeatures = false;
  /// Whether it makes more inputs out of the features, so that a change of it counts as a change of them.
  bool addsInputs = false;
  /// Whether it changes only how the model answers, so that nothing need be learned again.
  bool afterLearning = false;

  static Parameter whole(const char* name, Value fallback, Range legal, Range usual) noexcept;
  static Parameter number(const char* name, Value fallback, Range legal, Range usual) noexcept;
  /// A number whose usual values span several powers of ten.
  static Parameter rate(const char* name, Value fallback, Range legal, Range usual) noexcept;
  static Parameter flag(const char* name, bool fallback) noexcept;
  /// The first option is the default.
  static Parameter choice(const char* name, std::initializer_list<const char*> options) noexcept;
  static Parameter label(const char* name) noexcept;
  static Parameter wholes(const char* name, List fallback, Range legal, Index longestList) noexcept;
  static Parameter numbers(const char* name, Range legal) noexcept;
  static Parameter choices(const char* name, std::initializer_list<const char*> options) noexcept;
  static Parameter structure(const char* name, Value fallback) noexcept;
  [[nodiscard]] Parameter setInPicture(bool follows = true) const noexcept;

  [[nodiscard]] Parameter rarelyNeeded() const noexcept;
  [[nodiscard]] Parameter addingInputs() const noexcept;
  [[nodiscard]] Parameter usedAfterLearning() const noexcept;

  /// Throws a Problem that names the legal values, unless `value` is one of them.
  void check(const Value& value) const;
};

bool isWithin(const Value& value, Parameter::Range range, bool mustBeWhole);
Problem outOfRange(const Value& name, const Value& value, Parameter::Range range, bool mustBeWhole);
Problem notAnOption(const Value& name, const Value& value, const List& options);

/// A value for each of a model's parameters, all checked.
class Settings {
 public:
  Settings() = default;
  /// Fills in the defaults. Throws a Problem for an unknown name or an illegal value.
  Settings(std::span<const Parameter> parameters, const Record& given);

  [[nodiscard]] const Record& all() const { return values_; }
  [[nodiscard]] const Value& value(const char* name) const noexcept;
  [[nodiscard]] double number(const char* name) const noexcept;
  [[nodiscard]] Index whole(const char* name) const { return static_cast<Index>(number(name)); }
  [[nodiscard]] bool flag(const char* name) const { return *value(name).as<bool>(); }
  [[nodiscard]] bool is(const char* name, const char* option) const noexcept;
  [[nodiscard]] std::vector<double> numbers(const char* name) const;
  /// Whether it is left to the model.
  [[nodiscard]] bool isOpen(const char* name) const { return value(name).isNull(); }
  [[nodiscard]] double numberOr(const char* name, double fallback) const {
    return isOpen(name) ? fallback : number(name);
  }
  [[nodiscard]] bool lists(const char* name, const Value& item) const noexcept;

  /// The enumerator at the chosen option's place among `options`.
  template <typename Enum>
  [[nodiscard]] Enum choice(const char* name, const List& options) const {
    return static_cast<Enum>(std::ranges::find(options, value(name)) - options.begin());
  }

 private:
  Record values_;
};

}  // namespace plainfit
