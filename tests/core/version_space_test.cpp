// The boundaries are compared with those of every hypothesis, listed here with no help from the core.
#include <set>

#include "base/random.h"
#include "client.h"

namespace plainfit::testing {
namespace {

/// Three features, each written as one sign. In the first, "r" is the kind of both "a" and "b".
using Conjunction = std::string;
using Concept = std::set<Conjunction>;
using Labelled = std::vector<std::pair<Conjunction, bool>>;

bool includes(const Conjunction& general, const Conjunction& specific) {
  return std::ranges::equal(general, specific, [](char wide, char narrow) {
    return wide == '?' || wide == narrow || (wide == 'r' && (narrow == 'a' || narrow == 'b'));
  });
}

bool covers(const Concept& hypothesis, const Conjunction& term) {
  return std::ranges::any_of(hypothesis, [&](const Conjunction& own) { return includes(own, term); });
}

std::vector<Conjunction> combinations(const std::string& firsts, const std::string& others) {
  std::vector<Conjunction> all;
  for (const char first : firsts) {
    for (const char second : others) {
      for (const char third : others) all.push_back({first, second, third});
    }
  }
  return all;
}

std::vector<Concept> allFitting(const Labelled& examples, bool hasKinds, Index conjuncts, Index disjuncts) {
  std::vector<Conjunction> terms = combinations(hasKinds ? "?rabc" : "?abc", "?ab");
  std::erase_if(terms, [&](const Conjunction& term) {
    return 3 - static_cast<Index>(std::ranges::count(term, '?')) > conjuncts;
  });
  std::vector<Concept> all(1);
  for (const Conjunction& term : terms) {
    all.push_back({term});
    for (const Conjunction& other : terms) {
      if (disjuncts > 1 && term < other && !includes(term, other) && !includes(other, term))
        all.push_back({term, other});
    }
  }
  std::erase_if(all, [&](const Concept& each) {
    return std::ranges::any_of(examples,
                               [&](const auto& example) { return covers(each, example.first) != example.second; });
  });
  return all;
}

std::set<Concept> boundaryOf(const std::vector<Concept>& fitting, bool general) {
  std::set<Concept> boundary;
  for (const Concept& each : fitting) {
    const auto outdoes = [&](const Concept& other) {
      return other != each && std::ranges::all_of(general ? each : other, [&](const Conjunction& term) {
               return covers(general ? other : each, term);
             });
    };
    if (std::ranges::none_of(fitting, outdoes)) boundary.insert(each);
  }
  return boundary;
}

Conjunction readTerm(const Json& term) { return term["0"].text() + term["1"].text() + term["2"].text(); }

std::set<Concept> readBoundary(const Json& boundary, Index disjuncts) {
  std::set<Concept> all;
  for (const Json& hypothesis : boundary.items()) {
    Concept terms;
    for (const Json& term : disjuncts > 1 ? hypothesis.items() : std::vector{hypothesis}) {
      if (!term["0"].value.isNull()) terms.insert(readTerm(term));
    }
    all.insert(terms);
  }
  return all;
}

List cellsOf(const Conjunction& example) {
  return listOf(example, [](char sign) { return std::string(1, sign); });
}

Json experimentWith(const Labelled& examples, const Record& params) {
  const List rows = listOf(examples, [](const auto& example) {
    List row = cellsOf(example.first);
    row.emplace_back(example.second ? "yes" : "no");
    return row;
  });
  const Json columns =
      R"([{"name": "x0", "values": ["a", "b", "c"]}, {"name": "x1", "values": ["a", "b"]}, {"name": "x2", "values": ["a", "b"]}, "y"])";
  return experimentOn(Value(rows), "version-space", Value(params))
      .with("table/columns", columns)
      .with("model/params/positive", "\"yes\"");
}

void checkAnswers(const Json& result, const std::vector<Concept>& fitting, const std::vector<Conjunction>& instances) {
  const auto yesCount = [&](const Conjunction& instance) {
    return static_cast<Index>(
        std::ranges::count_if(fitting, [&](const Concept& each) { return covers(each, instance); }));
  };
  const auto evenness = [&](const Conjunction& instance) {
    return std::min(yesCount(instance), fitting.size() - yesCount(instance));
  };
  Index best = 0;
  for (Index query = 0; query < instances.size(); ++query) {
    const Json agreed = yesCount(instances[query]) == 0 ? "\"no\"" : "\"yes\"";
    CHECK(result["predictions/" + std::to_string(query)] == (evenness(instances[query]) > 0 ? Json("null") : agreed));
    best = std::max(best, evenness(instances[query]));
  }
  CHECK((result["learned/suggestion"].value.isNull() ? 0 : evenness(readTerm(result["learned/suggestion"]))) == best);
}

}  // namespace

TEST_CASE("S and G are those of all fitting hypotheses, under any bias and in any order") {
  Random random(17);
  const std::vector<Conjunction> instances = combinations("abc", "ab");
  for (int round = 0; round < 90; ++round) {
    const bool hasKinds = round % 2 == 0;
    const Index conjuncts = round % 5 < 3 ? 3 : (round % 5) - 2;
    const Index disjuncts = round % 3 == 0 ? 2 : 1;
    const std::vector<Concept> all = allFitting({}, hasKinds, 3, disjuncts);
    const Concept& hidden = all[random.below(all.size())];
    Labelled examples;
    for (Index count = 1 + random.below(6); count > 0; --count) {
      const Conjunction& instance = instances[random.below(instances.size())];
      examples.emplace_back(instance, covers(hidden, instance) != (random.below(10) == 0));
    }
    const std::vector<Concept> fitting = allFitting(examples, hasKinds, conjuncts, disjuncts);
    const Record params{{"conjuncts", conjuncts},
                        {"disjuncts", disjuncts},
                        {"hierarchy", Json(hasKinds ? R"({"x0": {"a": "r", "b": "r"}})" : "{}").value}};

    for (const bool negativesFirst : {false, true}) {
      if (negativesFirst) std::ranges::stable_sort(examples, {}, &Labelled::value_type::second);
      const Json experiment = experimentWith(examples, params).with("queries", Value(listOf(instances, cellsOf)));
      CAPTURE(experiment);
      const Json result = resultOf(experiment);
      REQUIRE(result["outcome"].text() == (fitting.empty() ? "collapsed" : "done"));
      CHECK(readBoundary(result["learned/specific"], disjuncts) == boundaryOf(fitting, false));
      CHECK(readBoundary(result["learned/general"], disjuncts) == boundaryOf(fitting, true));
      CHECK(result["learned/remaining"].number() == static_cast<double>(fitting.size()));
      CHECK(resultOf(experiment.with("model/params/direction", "\"general-to-specific\""))["learned/general"] ==
            result["learned/general"]);
      CHECK(resultOf(experiment.with("model/params/direction", "\"specific-to-general\""))["learned/specific"] ==
            result["learned/specific"]);
      if (!fitting.empty()) checkAnswers(result, fitting, instances);
    }
  }
}

TEST_CASE("a boundary that would explode is refused") {
  // Each negative row differs from the positive one in two features of its own, which doubles G.
  constexpr Index width = 40;
  const List rows = listOf(indexesBelow(21), [](Index row) {
    List cells = listOf(indexesBelow(width), [&](Index feature) { return (feature / 2) + 1 == row ? "b" : "a"; });
    cells.emplace_back(row == 0 ? "yes" : "no");
    return cells;
  });
  CHECK(problemOf(experimentOn(Value(rows), "version-space")) == "problem.boundary-too-large");
}

TEST_CASE("patterns cover what the lesson says, and cannot express a balance of ones and zeros") {
  const Json sample = fixture("samples.json")["bit-patterns"];
  CHECK(resultOf(sample)["learned/covered"] == R"(["1000", "1010", "1100", "1110"])");
  CHECK(resultOf(sample)["learned/patterns"].number() == 81);
  CHECK(resultOf(sample.with("model/params", R"({"bits": 5})"))["learned/concepts"].number() == 4294967296.0);
  CHECK(resultOf(sample.with("model/params", R"({"bits": 2, "concept": ["01", "10"]})"))["learned/surplus"] ==
        R"(["00", "11"])");
}

TEST_CASE("the arch's posts must support its top and must not touch, and its top may be any block") {
  const Json sample = fixture("samples.json")["near-miss"];
  const Json learned = resultOf(sample)["learned"];
  std::set<std::string> demands;
  for (const Json& link : learned["links"].items()) {
    if (link["force"].text() == "seen" && link["climbed"] == "false") continue;
    demands.insert(link["force"].text() + " " + link["block"].text() + " " + link["relation"].text() + " " +
                   link["other"].text());
  }
  CHECK(demands ==
        std::set<std::string>{"must A supports C", "must B supports C", "must-not A touches B", "seen C shape block"});
  CHECK(learned["fits"] == "[true, false, false, true, true]");

  Value blocks = sample["model/params/structures/2/blocks"].value;
  std::ranges::reverse(blocks.edit<List>());
  CHECK(resultOf(sample.with("model/params/structures/2/blocks", blocks))["learned"] == learned);
}

}  // namespace plainfit::testing
