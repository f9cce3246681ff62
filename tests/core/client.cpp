#include "client.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "model/registry.h"

namespace plainfit::testing {
namespace {

std::pair<std::string, std::string> headAndRest(const std::string& path) {
  const auto slash = path.find('/');
  return {path.substr(0, slash), slash == std::string::npos ? "" : path.substr(slash + 1)};
}

template <typename Kind>
Kind required(const Value& value) {
  const auto* content = value.as<Kind>();
  if (content == nullptr) throw std::runtime_error("Unexpected value: " + toJson(value));
  return *content;
}

}  // namespace

Json Json::operator[](const std::string& path) const {
  if (path.empty()) return *this;
  const auto [head, rest] = headAndRest(path);
  if (const auto* list = value.as<List>()) return Json(list->at(std::stoul(head)))[rest];
  const auto* record = value.as<Record>();
  return record == nullptr ? Value() : Json(fieldOf(*record, head))[rest];
}

Json Json::with(const std::string& path, const Json& part) const {
  if (path.empty()) return part;
  const auto [head, rest] = headAndRest(path);
  Value changed = value.isNull() ? Record() : value;
  const Value inner = (*this)[head].with(rest, part).value;
  if (changed.as<List>() != nullptr) {
    changed.edit<List>().at(std::stoul(head)) = inner;
  } else {
    setField(changed.edit<Record>(), head.c_str(), inner);
  }
  return changed;
}

double Json::number() const { return required<double>(value); }

std::string Json::text() const { return required<std::string>(value); }

std::vector<Json> Json::items() const {
  const auto list = required<List>(value);
  return {list.begin(), list.end()};
}

std::vector<double> Json::numbers() const {
  std::vector<double> numbers;
  for (const Json& item : items()) numbers.push_back(item.number());
  return numbers;
}

Json Client::ask(const std::string& ask, const Json& request, std::vector<double> bulk) {
  engine_.start(1, toJson(request.with("ask", Value(ask)).value), std::move(bulk));
  const Json said = parseJson(engine_.work(1, 1e9));
  return said["reply"].value.isNull() ? said : said["reply"];
}

Json Client::run(const Json& experiment) {
  if (Json loaded = load(experiment); !loaded["problem"].value.isNull()) return loaded;
  if (Json trained = ask("train"); !trained["problem"].value.isNull()) return trained;
  const Json scene = ask("scene");
  return scene["problem"].value.isNull() ? scene["result"] : scene;
}

Json experimentOn(const Json& rows, const std::string& model, const Json& params) {
  List columns =
      listOf(indexesBelow(rows["0"].items().size()), [](Index column) { return "x" + std::to_string(column); });
  const bool hasTarget = modelNamed(model).target != TargetKind::none;
  if (hasTarget) columns.back() = "y";
  return Value(Record{{"version", 1},
                      {"table", Record{{"columns", columns}, {"rows", rows.value}}},
                      {"target", hasTarget ? Value("y") : Value()},
                      {"model", Record{{"name", model}, {"params", params.value}}}});
}

Json fixture(const std::string& path) {
  std::stringstream text;
  text << std::ifstream(FIXTURES "/" + path).rdbuf();
  return parseJson(text.str());
}

std::vector<Json> stepsOf(const Json& experiment, bool ofPrediction) {
  Client client;
  client.run(experiment);
  const Json whole = R"({"level": "detail", "memory": 100000})";
  const Json request = ofPrediction ? Json(R"({"query": 0})").with("upTo", whole) : Json("{}").with("at", whole);
  return client.ask(ofPrediction ? "explain" : "scene", request)["story/steps"].items();
}

bool hasCode(const std::vector<Json>& messages, const std::string& code) {
  return std::ranges::any_of(messages, [&](const Json& message) { return message["code"].text() == code; });
}

}  // namespace plainfit::testing
