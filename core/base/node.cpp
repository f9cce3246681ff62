#include "base/node.h"

#include "base/parameters.h"

namespace plainfit {

namespace {

/// Appends the keys that lead from `here` to `goal`, if any do.
bool findPath(const Value& here, const Value* goal, std::string& path) {
  const auto leadsThere = [&](const Value& child, const std::string& key) {
    const Index length = path.size();
    path += "." + key;
    if (findPath(child, goal, path)) return true;
    path.resize(length);
    return false;
  };
  if (const auto* record = here.as<Record>()) {
    for (const Field& field : *record) {
      if (leadsThere(field.value, field.name)) return true;
    }
  } else if (const auto* list = here.as<List>()) {
    for (Index place = 0; place < list->size(); ++place) {
      if (leadsThere((*list)[place], std::to_string(place))) return true;
    }
  }
  return &here == goal;
}

}  // namespace

// Looked for only when there is a fault to name, which keeps a node cheap to make.
std::string Node::path() const {
  std::string path = rootName_;
  findPath(*root_, place_, path);
  if (absentKey_ != nullptr) path += std::string(".") + absentKey_;
  return path.starts_with('.') ? path.substr(1) : path;
}

const Value& Node::value() const noexcept {
  static const Value absent;
  return absentKey_ == nullptr ? *place_ : absent;
}

bool Node::isGiven() const noexcept { return !value().isNull(); }

Node Node::operator[](const char* key) const { return field(key, key); }
Node Node::operator[](const std::string& key) const { return field(key, key.c_str()); }

Node Node::field(std::string_view name, const char* key) const {
  Node child = *this;
  const auto found = std::ranges::find(record(), name, &Field::name);
  if (found != record().end()) {
    child.place_ = &found->value;
  } else if (absentKey_ == nullptr) {
    child.absentKey_ = key;
  }
  return child;
}

void Node::allowOnly(std::span<const char* const> keys) const {
  for (const Field& field : record()) {
    if (std::ranges::find(keys, field.name) == keys.end()) {
      throw Problem("problem.unknown-key", {{"path", labelRef((*this)[field.name].path())}});
    }
  }
}

const Record& Node::record() const {
  static const Record empty;
  if (const auto* record = value().as<Record>()) return *record;
  if (isGiven()) throw wrongType("object");
  return empty;
}

const List& Node::list() const {
  static const List empty;
  if (const auto* list = value().as<List>()) return *list;
  if (isGiven()) throw wrongType("list");
  return empty;
}

std::vector<Node> Node::items() const {
  std::vector<Node> items(list().size(), *this);
  for (Index place = 0; place < items.size(); ++place) items[place].place_ = &list()[place];
  return items;
}

const std::string& Node::text() const {
  if (const auto* text = value().as<std::string>()) return *text;
  throw wrongType("text");
}

bool Node::flag() const {
  if (const auto* flag = value().as<bool>()) return *flag;
  throw wrongType("flag");
}

double Node::number(double min, double max) const { return within(min, max, false); }

Index Node::whole(Index min, Index max) const {
  return static_cast<Index>(within(static_cast<double>(min), static_cast<double>(max), true));
}

double Node::within(double min, double max, bool mustBeWhole) const {
  if (!isGiven()) throw wrongType("number");
  if (!isWithin(value(), {min, max}, mustBeWhole)) throw outOfRange(path(), value(), {min, max}, mustBeWhole);
  return *value().as<double>();
}

Index Node::positionAmong(std::span<const char* const> names) const {
  const List options = listOf(names);
  const auto found = std::ranges::find(options, value());
  if (found == options.end()) throw notAnOption(path(), value(), options);
  return static_cast<Index>(found - options.begin());
}

Problem Node::wrongType(const char* expected) const {
  if (!isGiven()) return Problem("problem.missing-key", {{"path", labelRef(path())}});
  return Problem("problem.wrong-type", {{"path", labelRef(path())}, {"expected", expected}});
}

}  // namespace plainfit
