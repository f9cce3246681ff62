#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/generator.h"
#include "base/node.h"
#include "base/random.h"

namespace plainfit {

struct Marking {
  /// Unfinished is not wrong: it costs no attempt.
  bool isComplete = true;
  /// From 0 to 1, where 1 is correct.
  double score = 0;
  std::string mistake;
  /// For each part, option or item: "correct", "incorrect", or "follows" from an earlier slip.
  List parts;
  /// Anything that the message about the mistake needs.
  Record facts;

  void addPart(bool isCorrect) { parts.add(isCorrect ? "correct" : "incorrect"); }
  void scoreByParts();
  /// As the page gets it: `verdict`, `score`, `parts`, and any `mistake` with its `facts`.
  [[nodiscard]] Record reported() const;
  /// A part for each place of the key.
  void comparePlaces(const List& answer, const List& key);
};

bool fillsEachPlace(const List& answer, Index count);
/// The numbers below `count`, in the order in which a seed shows options or items.
List shuffledPlaces(Index count, std::uint64_t seed);

/// One kind of exercise, set for one experiment. The exercise must outlive it.
class Question {
 public:
  virtual ~Question() = default;

  /// Works out the answer. Throws a Problem for a fault of the author's.
  virtual Job prepare() { return {}; }
  /// What the page needs to ask it, with the right answer as `solution`.
  [[nodiscard]] virtual Record posed() const = 0;
  /// For a program: fills `reply` with the `calls` whose results are its answer. The reply must outlive the job.
  virtual Job listCalls(Node /*request*/, Record* /*reply*/) { return {}; }
  /// The answer comes with its numbers read. The marking must outlive the job.
  virtual Job mark(Node answer, Marking* marking) = 0;

  /// Why it would be unfair to ask, once prepared: it rests on a tie, or a mistake that it should catch does no harm.
  [[nodiscard]] const std::optional<Message>& flaw() const { return flaw_; }

 protected:
  void noteFlaw(Message flaw) { flaw_ = std::move(flaw); }
  /// Notes a flaw unless each mistake in the exercise's `catches` is among those that give a wrong answer.
  void requireCaught(const Node& exercise, const std::vector<std::string>& harmful);

 private:
  std::optional<Message> flaw_;
};

using Asked = std::unique_ptr<Question>;

/// One variant of an exercise. The exercise must outlive the question that is made of it.
struct Variant {
  Node exercise;
  Value experiment;
  std::uint64_t seed = 1;
};

/// For an entry of `variants`: one of its `oneOf`, or a number `from` and `to` in steps of `step`.
Value drawValue(const Node& variant, Random& random);

/// Runs a job on to its next pause. False at its end, or if it threw a Problem, which `problem` then receives.
bool advance(Job& job, std::optional<Message>& problem);

}  // namespace plainfit
