#include "families/concepts/bit_patterns.h"

#include <algorithm>
#include <cmath>

#include "base/formula.h"
#include "base/node.h"

namespace plainfit {
namespace {

bool covers(const std::string& pattern, const std::string& bits) {
  return std::ranges::equal(pattern, bits, [](char wanted, char bit) { return wanted == '#' || wanted == bit; });
}

class BitPatterns final : public Model {
 public:
  explicit BitPatterns(const Task& task) : length_(task.settings.whole("bits")) {
    for (Index number = 0; number < Index{1} << length_; ++number) {
      std::string& bits = strings_.emplace_back();
      for (Index place = length_; place-- > 0;) bits += ((number >> place) & 1U) != 0 ? '1' : '0';
    }
    pattern_ = task.settings.isOpen("pattern") ? std::string(length_, '#')
                                               : read(Node(task.settings.value("pattern"), "pattern"), "01#");
    for (const Node& bits : Node(task.settings.value("concept"), "concept").items())
      concept_.push_back(read(bits, "01"));
  }

  Steps learn() override {
    co_yield Step(Level::epoch, "step.bits.count", [&] {
      return Record{{"strings", Formula().add(2, "^", length_, "=", strings_.size())},
                    {"concepts", Formula().add(2, "^", strings_.size(), "=", conceptCount())},
                    {"patterns", Formula().add(3, "^", length_, "=", patternCount())}};
    });
    co_yield Step(Level::epoch, "step.bits.covers",
                  [&] { return Record{{"pattern", told(pattern_)}, {"strings", listOf(coveredBy(pattern_), told)}}; });
    for (const std::string& bits : concept_) {
      if (tightest_.empty()) tightest_ = bits;
      for (Index place = 0; place < length_; ++place)
        tightest_[place] = tightest_[place] == bits[place] ? bits[place] : '#';
      co_yield Step(Level::example, "step.bits.widen",
                    [&] { return Record{{"string", told(bits)}, {"pattern", told(tightest_)}}; });
    }
    if (concept_.empty()) co_return;
    co_yield Step(Level::epoch, "step.bits.verdict", [&] {
      return Record{{"pattern", told(tightest_)}, {"count", surplus().size()}, {"strings", listOf(surplus(), told)}};
    });
  }

  [[nodiscard]] Record learned() const override {
    return {{"patterns", patternCount()},
            {"concepts", conceptCount()},
            {"covered", listOf(coveredBy(pattern_))},
            {"tightest", tightest_.empty() ? Value() : Value(tightest_)},
            {"surplus", listOf(surplus())}};
  }

  [[nodiscard]] Record snapshot() const override { return {{"strings", listOf(strings_)}}; }
  [[nodiscard]] Record chosenSettings() const override { return {{"pattern", pattern_}}; }

 private:
  static Value told(const std::string& bits) { return Formula().add(bits); }
  [[nodiscard]] double patternCount() const { return std::round(std::pow(3, length_)); }
  [[nodiscard]] double conceptCount() const { return std::ldexp(1, static_cast<int>(strings_.size())); }

  [[nodiscard]] std::string read(const Node& source, const char* signs) const {
    const std::string& text = source.text();
    if (text.size() == length_ && text.find_first_not_of(signs) == std::string::npos) return text;
    throw Problem("problem.bit-string", {{"value", labelRef(text)}, {"count", length_}});
  }

  [[nodiscard]] std::vector<std::string> coveredBy(const std::string& pattern) const {
    std::vector<std::string> covered = strings_;
    std::erase_if(covered, [&](const std::string& bits) { return !covers(pattern, bits); });
    return covered;
  }

  [[nodiscard]] std::vector<std::string> surplus() const {
    std::vector<std::string> others = coveredBy(tightest_);
    for (const std::string& bits : concept_) std::erase(others, bits);
    return others;
  }

  Index length_;
  std::vector<std::string> strings_;
  std::string pattern_;
  std::vector<std::string> concept_;
  std::string tightest_;
};

}  // namespace

ModelDescription describeBitPatterns() {
  return {.name = "bit-patterns",
          .view = "bits",
          .input = InputKind::none,
          .parameters = {Parameter::whole("bits", 4, {1, 6}, {1, 6}), Parameter::structure("pattern", {}),
                         Parameter::structure("concept", List())},
          .steps = {"step.bits.count", "step.bits.covers", "step.bits.widen", "step.bits.verdict"},
          .create = create<BitPatterns>};
}

}  // namespace plainfit
