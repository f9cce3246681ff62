#include "families/concepts/near_miss.h"

#include <algorithm>
#include <array>
#include <limits>

#include "families/concepts/blocks.h"

namespace plainfit {
namespace {

/// A link that was dropped stays on record as `free`, so that a near miss is never blamed on it.
enum class Force : std::uint8_t { seen, must, mustNot, free };
constexpr std::array forceNames{"seen", "must", "must-not", "free"};

struct Claim {
  Link link;
  Force force = Force::seen;
  bool hasClimbed = false;
};

/// For each block of the concept, its counterpart in a structure; past the structure's blocks if it has none.
using Match = std::vector<Index>;

Link carried(Link link, const Match& match) {
  link.block = match[link.block];
  if (link.relation <= Relation::touches) link.other = match[link.other];
  return link;
}

bool isBroken(const Claim& claim, const Structure& structure, const Match& match) {
  return claim.force != Force::free && structure.has(carried(claim.link, match)) == (claim.force == Force::mustNot);
}

class NearMiss final : public Model {
 public:
  explicit NearMiss(const Task& task) {
    constexpr Index mostStructures = 30;
    const Node source(task.settings.value("structures"), "structures");
    if (source.list().size() > mostStructures)
      throw Problem("problem.parameter-list", {{"name", labelRef("structures")}, {"max", mostStructures}});
    for (const Node& structure : source.items()) structures_.emplace_back(structure);
  }

  Steps learn() override {
    co_yield Step(Level::epoch, "step.arch.start", [] { return Record{}; });
    for (current_ = 0; current_ < structures_.size(); ++current_) {
      const Structure& structure = structures_[current_];
      if (!structure.label) continue;
      co_yield Step(Level::example, "step.arch.structure", [&] {
        return about({{"example", *structure.label}, {"links", listOf(relationsIn(structure), linkTold)}});
      });
      if (claims_.empty()) {
        if (*structure.label) adopt(structure);
        co_yield Step(Level::epoch, *structure.label ? "step.arch.first" : "step.arch.too-soon",
                      [&] { return about({}); });
        continue;
      }
      co_yield *structure.label ? generalise(&structure) : specialise(&structure);
    }
    for (current_ = 0; current_ < structures_.size() && !claims_.empty(); ++current_) {
      const Structure& structure = structures_[current_];
      const List broken = brokenDemands(structure);
      if (structure.label && *structure.label != broken.empty()) notify({"notice.structure-misjudged", about({})});
      if (!structure.label)
        co_yield Step(Level::epoch, "step.arch.judge",
                      [&] { return about({{"fits", broken.empty()}, {"links", broken}}); });
    }
  }

  [[nodiscard]] Record learned() const override {
    List links;
    for (const Claim& claim : claims_) {
      if (claim.force == Force::free) continue;
      Record facts = linkFacts(claim.link);
      facts.append({{"force", forceNames.at(static_cast<Index>(claim.force))}, {"climbed", claim.hasClimbed}});
      links.add(facts);
    }
    return {{"links", links}, {"fits", listOf(structures_, [&](const Structure& each) {
                                 return claims_.empty() ? Value() : Value(brokenDemands(each).empty());
                               })}};
  }

  [[nodiscard]] Record snapshot() const override {
    return {
        {"relations", listOf(structures_, [](const Structure& each) { return listOf(relationsIn(each), linkTold); })}};
  }

 private:
  static std::vector<Link> relationsIn(const Structure& structure) {
    std::vector<Link> links = structure.links;
    std::erase_if(links, [](const Link& link) { return link.relation > Relation::touches; });
    return links;
  }

  [[nodiscard]] Record about(Record facts) const {
    facts.add({"number", current_ + 1});
    return facts;
  }

  void adopt(const Structure& structure) {
    blockCount_ = structure.shapes.size();
    for (const Link& link : structure.links) claims_.push_back({link});
  }

  /// A broken demand weighs more than all other differences, and a relation more than a pose or a shape.
  [[nodiscard]] Match bestMatch(const Structure& structure) const {
    Match match = indexesBelow(std::max(blockCount_, structure.shapes.size()));
    Match best;
    Index least = std::numeric_limits<Index>::max();
    for (bool isNew = true; isNew; isNew = std::ranges::next_permutation(match).found) {
      Index cost = 0;
      for (const Claim& claim : claims_) {
        const Index weight = claim.link.relation <= Relation::touches ? 3 : 2;
        if (isBroken(claim, structure, match)) cost += claim.force == Force::seen ? weight : 1000;
      }
      if (cost < least) best = match;
      least = std::min(least, cost);
    }
    return best;
  }

  [[nodiscard]] List brokenDemands(const Structure& structure) const {
    const Match match = bestMatch(structure);
    List broken;
    for (const Claim& claim : claims_) {
      if (claim.force != Force::seen && isBroken(claim, structure, match)) broken.add(linkTold(claim.link));
    }
    return broken;
  }

  /// The relations between the concept's blocks that the structure has and the concept says nothing about.
  [[nodiscard]] std::vector<Link> newLinks(const Structure& structure, const Match& match) const {
    std::vector<Link> links;
    for (Index pair = 0; pair < blockCount_ * blockCount_; ++pair) {
      for (const Relation relation : {Relation::supports, Relation::touches}) {
        const Link link{relation, pair / blockCount_, pair % blockCount_};
        if (relation == Relation::touches && link.other < link.block) continue;
        if (structure.has(carried(link, match)) && std::ranges::count(claims_, link, &Claim::link) == 0)
          links.push_back(link);
      }
    }
    return links;
  }

  Steps generalise(const Structure* example) {
    const Match match = bestMatch(*example);
    for (const Link& link : newLinks(*example, match)) claims_.push_back({link, Force::free});
    bool hasChanged = false;
    for (Claim& claim : claims_) {
      if (!isBroken(claim, *example, match)) continue;
      const Link before = claim.link;
      hasChanged = true;
      claim.hasClimbed = before.relation == Relation::shape && match[before.block] < example->shapes.size();
      if (claim.hasClimbed) {
        claim.link.other =
            static_cast<Index>(commonShape(static_cast<Shape>(before.other), example->shapeOf(match[before.block])));
      } else {
        claim.force = Force::free;
      }
      co_yield Step(Level::epoch, claim.hasClimbed ? "step.arch.climb" : "step.arch.drop",
                    [&] { return about({{"before", linkTold(before)}, {"after", linkTold(claim.link)}}); });
    }
    if (!hasChanged) co_yield Step(Level::epoch, "step.arch.nothing-new", [&] { return about({}); });
  }

  Steps specialise(const Structure* miss) {
    if (!brokenDemands(*miss).empty()) {
      co_yield Step(Level::epoch, "step.arch.nothing-new", [&] { return about({}); });
      co_return;
    }
    const Match match = bestMatch(*miss);
    for (const Relation relation : {Relation::supports, Relation::touches, Relation::pose, Relation::shape}) {
      List blamed = demand(relation, *miss, match);
      const bool isLacking = !blamed.empty();
      if (!isLacking) blamed = forbid(relation, *miss, match);
      if (blamed.empty()) continue;
      co_yield Step(Level::epoch, isLacking ? "step.arch.must" : "step.arch.must-not",
                    [&] { return about({{"links", blamed}}); });
      co_return;
    }
    co_yield Step(Level::epoch, "step.arch.no-difference", [&] { return about({}); });
  }

  List demand(Relation relation, const Structure& miss, const Match& match) {
    List demanded;
    for (Claim& claim : claims_) {
      if (claim.link.relation != relation || !isBroken(claim, miss, match)) continue;
      claim.force = Force::must;
      demanded.add(linkTold(claim.link));
    }
    return demanded;
  }

  List forbid(Relation relation, const Structure& miss, const Match& match) {
    List forbidden;
    for (const Link& link : newLinks(miss, match)) {
      if (link.relation != relation) continue;
      claims_.push_back({link, Force::mustNot});
      forbidden.add(linkTold(link));
    }
    return forbidden;
  }

  std::vector<Structure> structures_;
  Index current_ = 0;
  Index blockCount_ = 0;
  std::vector<Claim> claims_;
};

}  // namespace

ModelDescription describeNearMiss() {
  return {.name = "near-miss",
          .view = "blocks",
          .input = InputKind::none,
          .parameters = {Parameter::structure("structures", List())},
          .steps = {"step.arch.start", "step.arch.structure", "step.arch.first", "step.arch.too-soon",
                    "step.arch.climb", "step.arch.drop", "step.arch.nothing-new", "step.arch.must",
                    "step.arch.must-not", "step.arch.no-difference", "step.arch.judge"},
          .create = create<NearMiss>};
}

}  // namespace plainfit
