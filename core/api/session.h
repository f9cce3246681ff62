#pragma once

#include <memory>
#include <vector>

#include "base/node.h"
#include "eval/replay.h"
#include "eval/result.h"

namespace plainfit {

struct Reply {
  Record fields;
  std::vector<double> bulk;
};

/// One loaded experiment and the runs made from it. It is only a cache: each request names the position in learning
/// that it is about (`at`; left out, the main run as far as it has got), so any request can be dropped or repeated.
/// The requests and replies are typed in web/engine/protocol.ts.
class Session {
 public:
  /// If it `isTold`, training keeps its last steps.
  Session(Experiment experiment, bool isTold);
  // The dataset and the runs point into the session.
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  [[nodiscard]] Reply overview() const;
  /// Takes other queries, keys for judging and parameters that count after learning. What has been learned stays.
  Reply decide(const Node& request);
  Job train(Node request, Reply* reply);
  Job scene(Node request, Reply* reply);
  Job explain(Node request, Reply* reply);
  Job score(Node request, Reply* reply);
  Job figure(Node request, Reply* reply);
  Job curves(Node request, Reply* reply);
  Job map(Node request, Reply* reply);
  Job chances(Node request, Reply* reply);
  /// The queries' cells come row after row, each a number or a position among its column's labels. With
  /// none, it answers the experiment's own queries.
  Job predict(Numbers cells, Reply* reply);
  Job trial(const Node& request, Reply* reply) const;

 private:
  [[nodiscard]] Task task() const { return {&data_, experiment_.settings, experiment_.seed, &experiment_.settings}; }
  /// With the values that the model chose.
  [[nodiscard]] Record params() const;
  /// Points `shown_` at a run that stands at the request's position.
  Job goTo(Node request);
  /// Those of the shown run.
  RoleAnswers& answers();
  /// Of the shown run, for the request's `role`. They stay empty where there is nothing to score.
  Job mark(Node request, Marks* marks);

  Experiment experiment_;
  /// Of each feature when it was loaded. Later queries add to the labels.
  std::vector<Index> labelCounts_;
  Roles roles_;
  Dataset data_;
  Run main_;
  Replay replay_;
  const Run* shown_ = &main_;
  /// The main run's are kept once it has ended.
  RoleAnswers finalAnswers_;
  RoleAnswers passingAnswers_;
};

}  // namespace plainfit
