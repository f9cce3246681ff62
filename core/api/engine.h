#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/shared_numbers.h"

namespace plainfit {

/// The core's one entry point. JSON carries control and arrays of numbers carry bulk; nothing is ever thrown.
///
/// Each caller picks a session number of its own, starts a request there, and calls `work` until the request ends.
/// To cancel it, stop calling or start another.
class Engine {
 public:
  Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  void start(int session, const std::string& request, SharedNumbers bulk = {});
  /// Works for about that long. Gives `{"progress"}` if there is more to do, else `{"reply"}` or `{"problem"}`.
  std::string work(int session, double milliseconds);
  /// Whether the last request has ended with a reply.
  bool hasReplied(int session);
  /// The numbers that belong to the last reply.
  std::vector<double> takeBulk(int session);
  /// Frees all that the session holds, finished or not.
  void close(int session);

 private:
  struct Slot;
  Slot& slotOf(int session);
  std::map<int, std::unique_ptr<Slot>> slots_;
};

}  // namespace plainfit
