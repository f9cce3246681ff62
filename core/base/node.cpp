#include "base/node.h"

#include "base/parameters.h"

namespace plainfit {

Node Node::operator[](std::string_view key) const {
  return Node(fieldOf(record(), key), (path_.empty() ? "" : path_ + ".") + std::string(key));
}

void Node::allowOnly(std::initializer_list<std::string_view> keys) const {
  for (const Field& field : record()) {
    if (std::ranges::find(keys, field.name) == keys.end()) {
      throw Problem("problem.unknown-key", {{"path", labelRef((*this)[field.name].path_)}});
    }
  }
}

const Record& Node::record() const {
  static const Record empty;
  if (const auto* record = value_->as<Record>()) return *record;
  if (isGiven()) throw wrongType("object");
  return empty;
}

const List& Node::list() const {
  static const List empty;
  if (const auto* list = value_->as<List>()) return *list;
  if (isGiven()) throw wrongType("list");
  return empty;
}

std::vector<Node> Node::items() const {
  std::vector<Node> items;
  for (const Value& item : list()) items.emplace_back(item, path_ + "." + std::to_string(items.size()));
  return items;
}

const std::string& Node::text() const {
  if (const auto* text = value_->as<std::string>()) return *text;
  throw wrongType("text");
}

bool Node::flag() const {
  if (const auto* flag = value_->as<bool>()) return *flag;
  throw wrongType("flag");
}

double Node::number(double min, double max) const {
  if (!isGiven()) throw wrongType("number");
  Parameter::number(path_, {}, {min, max}, {}).check(*value_);
  return *value_->as<double>();
}

Index Node::whole(Index min, Index max) const {
  if (!isGiven()) throw wrongType("number");
  Parameter::whole(path_, 0, {static_cast<double>(min), static_cast<double>(max)}, {}).check(*value_);
  return static_cast<Index>(*value_->as<double>());
}

Index Node::positionAmong(std::span<const char* const> names) const {
  Parameter::choice(path_, {names.begin(), names.end()}).check(*value_);
  return static_cast<Index>(std::ranges::find(names, text()) - names.begin());
}

Problem Node::wrongType(const char* expected) const {
  if (!isGiven()) return Problem("problem.missing-key", {{"path", labelRef(path_)}});
  return Problem("problem.wrong-type", {{"path", labelRef(path_)}, {"expected", expected}});
}

}  // namespace plainfit
