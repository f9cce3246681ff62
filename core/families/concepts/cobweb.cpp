#include "families/concepts/cobweb.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "data/categories.h"
#include "families/concepts/class_tree.h"
#include "model/grouping.h"
#include "model/narration.h"

namespace plainfit {
namespace {

enum class Operation : std::uint8_t { add, create, merge, split };

const char* nameOf(Operation operation) {
  return std::array{"add", "new", "merge", "split"}.at(static_cast<Index>(operation));
}

/// One thing that could be done with a row, and the classes that it would leave.
struct Option {
  Operation operation;
  /// The children that it is about.
  std::array<Index, 2> hosts{};
  std::vector<Predictability> classes;
  double utility = 0;
};

class Cobweb final : public Model {
 public:
  explicit Cobweb(const Task& task) : data_(task.data), categories_(*data_), tree_(categories_.size()) {
    withinRows(data_, std::min<Index>(10'000, 5'000'000 / (categories_.size() + 1)));
    for (const Message& notice : categories_.notices()) notify(notice);
  }

  Steps learn() override {
    const Examples& train = data_->train();
    for (Index example = 0; example < train.size(); ++example) {
      const std::vector<Index> row = categories_.of(train.features[example]);
      co_yield Step(Level::example, "step.cobweb.row", [&] {
        const List labels = listOf(row.size(), [&](Index place) {
          return attributes()[place].statement(row[place] - attributes()[place].first);
        });
        return Record{{"row", rowRef(train.rows[example])}, {"labels", labels}};
      });
      co_yield place(example, row);
      co_yield Step(Level::epoch, "step.cobweb.placed", [&] {
        return Record{{"row", rowRef(train.rows[example])},
                      {"count", topClasses().size()},
                      {"sum", utilityTold(sumsOf(topClasses()), tree_[0].sums)}};
      });
    }
  }

  [[nodiscard]] std::optional<std::vector<double>> assignments() const override {
    std::vector<double> groups(data_->train().size(), missing);
    for (const Index top : topClasses()) {
      for (const Index example : tree_.examplesUnder(top)) groups[example] = static_cast<double>(top);
    }
    return numberedGroups(*data_, groups);
  }

  [[nodiscard]] Record learned() const override {
    return {{"classes", topClasses().size()},
            {"utility", tree_[0].sums.rows > 0 ? categoryUtility(sumsOf(topClasses()), tree_[0].sums) : 0}};
  }

  /// The top of the hierarchy, level by level, with the options that were last weighed.
  [[nodiscard]] Record snapshot() const override {
    constexpr Index mostDrawn = 20;
    constexpr Index mostRowsListed = 400;
    std::vector<Index> drawn{0};
    for (Index next = 0; next < drawn.size(); ++next) {
      const std::vector<Index>& children = tree_[drawn[next]].children;
      if (next == 0 || drawn.size() + children.size() <= mostDrawn)
        drawn.insert(drawn.end(), children.begin(), children.end());
    }
    const List classes = listOf(drawn, [&](Index which) {
      const std::vector<Index> examples = tree_.examplesUnder(which);
      const List rows = listOf(std::min(examples.size(), mostRowsListed),
                               [&](Index place) { return data_->train().rows[examples[place]]; });
      return Record{{"number", which},
                    {"parent", tree_[which].parent},
                    {"count", tree_[which].sums.rows},
                    {"rows", rows},
                    {"traits", traitsOf(which)}};
    });
    return {{"classes", classes}, {"utilities", utilities_}};
  }

 private:
  [[nodiscard]] const std::vector<Categories::Attribute>& attributes() const { return categories_.attributes(); }
  [[nodiscard]] std::vector<Index> topClasses() const {
    return tree_[0].children.empty() ? std::vector<Index>{0} : tree_[0].children;
  }

  [[nodiscard]] std::vector<Predictability> sumsOf(std::span<const Index> classes) const {
    std::vector<Predictability> sums;
    sums.reserve(classes.size() + 1);
    for (const Index which : classes) sums.push_back(tree_[which].sums);
    return sums;
  }

  Steps place(Index example, std::vector<Index> row) {
    Index here = 0;
    while (!tree_[here].children.empty()) {
      const std::vector<Option> options = optionsAt(here, row);
      const Option* best = options.data();
      utilities_.clear();
      for (const Option& option : options) {
        if (option.utility > best->utility + 1e-12) best = &option;
        utilities_.add({nameOf(option.operation), option.utility});
        co_yield Step(Level::detail, "step.cobweb.option", [&] {
          Record told = optionTold(option, here);
          told.add({"sum", utilityTold(option.classes, tree_.with(here, row))});
          return told;
        });
      }
      const Index parent = here;
      here = carryOut(*best, here, row);
      co_yield Step(Level::example, "step.cobweb.choose", [&] { return optionTold(*best, parent); });
    }
    if (!tree_.holdsOnly(here, row)) {
      const Index leaf = here;
      tree_.pushDown(leaf);
      tree_.count(leaf, row);
      here = tree_.addChild(leaf);
      co_yield Step(Level::example, "step.cobweb.leaf", [&] { return Record{{"class", leaf}}; });
    }
    tree_.count(here, row);
    tree_.settle(here, example);
  }

  /// Gives the class at which the row goes on.
  Index carryOut(const Option& option, Index here, std::span<const Index> row) {
    if (option.operation == Operation::split) {
      tree_.split(option.hosts[0]);
      return here;
    }
    tree_.count(here, row);
    if (option.operation == Operation::add) return option.hosts[0];
    return option.operation == Operation::merge ? tree_.merge(option.hosts[0], option.hosts[1]) : tree_.addChild(here);
  }

  /// The places of some classes, from the best host for the row to the worst.
  [[nodiscard]] std::vector<Index> hostsInOrder(std::span<const Index> classes, std::span<const Index> row) const {
    std::vector<double> losses;
    losses.reserve(classes.size());
    for (const Index which : classes) {
      const Predictability before = tree_[which].sums;
      const Predictability after = tree_.with(which, row);
      // Rounded, so that hosts that are equal on paper keep their order.
      losses.push_back(std::round(1e9 * ((before.squares / before.rows) - (after.squares / after.rows))));
    }
    return orderOf(losses);
  }

  [[nodiscard]] std::vector<Predictability> withRowInBest(std::span<const Index> classes,
                                                          std::span<const Index> row) const {
    const Index best = hostsInOrder(classes, row).front();
    std::vector<Predictability> sums = sumsOf(classes);
    sums[best] = tree_.with(classes[best], row);
    return sums;
  }

  [[nodiscard]] std::vector<Option> optionsAt(Index here, std::span<const Index> row) const {
    const std::vector<Index>& children = tree_[here].children;
    const std::vector<Index> order = hostsInOrder(children, row);
    const std::array hosts{children[order[0]], children[order[1]]};
    std::vector<Index> others = children;
    std::erase(others, hosts[0]);

    std::vector<Option> options{{Operation::add, hosts, withRowInBest(children, row)},
                                {Operation::create, hosts, sumsOf(children)}};
    options.back().classes.push_back({1, static_cast<double>(row.size())});
    if (children.size() > 2) {
      std::vector<Index> rest = others;
      std::erase(rest, hosts[1]);
      options.push_back({Operation::merge, hosts, sumsOf(rest)});
      options.back().classes.push_back(tree_.together(hosts[0], hosts[1], row));
    }
    if (const std::vector<Index>& below = tree_[hosts[0]].children; !below.empty()) {
      others.insert(others.end(), below.begin(), below.end());
      options.push_back({Operation::split, hosts, withRowInBest(others, row)});
    }
    for (Option& option : options) option.utility = categoryUtility(option.classes, tree_.with(here, row));
    return options;
  }

  static Record optionTold(const Option& option, Index here) {
    return {{"operation", nameOf(option.operation)},
            {"class", here},
            {"host", option.hosts[0]},
            {"other", option.hosts[1]},
            {"utility", option.utility}};
  }

  static Formula utilityTold(std::span<const Predictability> classes, Predictability whole) {
    Formula sum;
    sum.add("(").series(classes.size(), "+", [&](Index each) {
      sum.add(classes[each].rows, "/", whole.rows, "×", "(", classes[each].guessed(), "−", whole.guessed(), ")");
    });
    return sum.add(")", "/", classes.size(), "=", categoryUtility(classes, whole));
  }

  /// The labels that most of a class's rows have, with their shares. Those that set it apart from its parent come
  /// first.
  [[nodiscard]] List traitsOf(Index which) const {
    constexpr Index mostTraits = 6;
    const ClassTree::Class& own = tree_[which];
    const ClassTree::Class& parent = tree_[own.parent];
    List traits;
    std::vector<double> keys;
    for (const Categories::Attribute& attribute : attributes()) {
      const auto counts = std::span(own.counts).subspan(attribute.first, attribute.count);
      const auto commonest = static_cast<Index>(std::ranges::max_element(counts) - counts.begin());
      if (!(2.0 * counts[commonest] > own.sums.rows)) continue;
      const double share = counts[commonest] / own.sums.rows;
      traits.add(Record{{"label", attribute.statement(commonest)}, {"share", share}});
      keys.push_back((parent.counts[attribute.first + commonest] / std::max(1.0, parent.sums.rows)) - share);
    }
    const std::vector<Index> order = orderOf(keys);
    return listOf(std::min(mostTraits, order.size()), [&](Index place) { return traits[order[place]]; });
  }

  const Dataset* data_;
  Categories categories_;
  ClassTree tree_;
  Record utilities_;
};

}  // namespace

ModelDescription describeCobweb() {
  return {.name = "cobweb",
          .view = "hierarchy",
          .steps = {"step.cobweb.row", "step.cobweb.option", "step.cobweb.choose", "step.cobweb.leaf",
                    "step.cobweb.placed"},
          .create = create<Cobweb>};
}

}  // namespace plainfit
