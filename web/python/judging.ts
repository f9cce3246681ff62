import { columnNamed } from "../document/columns.ts";
import type { Cell, Experiment } from "../document/experiment.ts";
import { modelOf } from "../engine/catalogue.ts";
import { judgingKeys, type Result, type ScoredRole } from "../engine/protocol.ts";
import type { Words } from "../i18n/words.ts";
import { comment, literal, type Recipe } from "./recipe.ts";
// The end of a script whose experiment says how its model is judged: thresholds, groups and studies.

export interface Judged {
  experiment: Experiment;
  words: Words;
  result: Result;
  recipe: Recipe;
  /** The roles that have rows. */
  sets: ScoredRole[];
  /** The class that counts as yes, as the script writes it. */
  positive: Cell | undefined;
  groupsOf(role: ScoredRole): Cell[];
  /** The place of a feature among the script's columns. */
  placeOf(feature: string): number;
}

export const isJudged = (experiment: Experiment): boolean =>
  (["classWeights", "groupBy", ...judgingKeys] as const).some((key) => experiment[key] !== undefined);

function fitting({ experiment, recipe, words }: Judged): string[] {
  const isBalanced = experiment.classWeights === "balanced" && modelOf(experiment)?.weighsClasses;
  const weighed = [
    '    weights = {model.steps[-1][0] + "__sample_weight": compute_sample_weight("balanced", y)}',
    "    return deepcopy(model).fit(X, y, **weights)",
  ];
  return [
    "def fit(rows):",
    ...(isBalanced && recipe.isUnweighted ? [`    ${comment(words, "python.unweighted")}`] : []),
    "    X, y = split(rows)",
    ...(isBalanced && !recipe.isUnweighted ? weighed : ["    return deepcopy(model).fit(X, y)"]),
  ];
}

function predicting({ experiment }: Judged): string[] {
  if (experiment.threshold === undefined || !modelOf(experiment)?.givesChances)
    return ["def predict(fitted, X):", "    return fitted.predict(X)"];
  return [
    "def predict(fitted, X):",
    "    chances = fitted.predict_proba(X)",
    "    is_yes = fitted.classes_ == positive",
    "    others = fitted.classes_[np.where(is_yes, -1, chances).argmax(axis=1)]",
    `    return np.where(chances[:, is_yes].sum(axis=1) >= ${experiment.threshold}, positive, others)`,
  ];
}

function scoring({ experiment, positive }: Judged): string[] {
  const model = modelOf(experiment);
  const { falsePositive = 1, falseNegative = 1 } = experiment.costs ?? {};
  const ofNumbers = [
    'scores = {"mae": metrics.mean_absolute_error(y, predicted), "mse": metrics.mean_squared_error(y, predicted)}',
    'scores["r2"] = metrics.r2_score(y, predicted)',
  ];
  const ofYes = [
    "is_yes, called_yes = np.array(y) == positive, predicted == positive",
    'scores["precision"], scores["recall"], scores["f1"], _ = metrics.precision_recall_fscore_support(',
    '    is_yes, called_yes, average="binary", zero_division=np.nan',
    ")",
    `scores["cost"] = ${falsePositive} * np.sum(called_yes & ~is_yes) + ${falseNegative} * np.sum(is_yes & ~called_yes)`,
  ];
  const ofChances = [
    "chances = fitted.predict_proba(X)",
    "if set(y) <= set(fitted.classes_):",
    '    scores["logLoss"] = metrics.log_loss(y, chances, labels=fitted.classes_)',
    ...(positive === undefined
      ? []
      : [
          "if 0 < is_yes.sum() < len(y):",
          '    scores["auc"] = metrics.roc_auc_score(is_yes, chances[:, fitted.classes_ == positive].sum(axis=1))',
        ]),
  ];
  const ofClasses = [
    'scores = {"accuracy": metrics.accuracy_score(y, predicted)}',
    ...(positive === undefined ? [] : ofYes),
    ...(model?.givesChances ? ofChances : []),
  ];
  const body = [
    "predicted = predict(fitted, X)",
    ...(model?.target === "classes" ? ofClasses : ofNumbers),
    "return {name: float(value) for name, value in scores.items()}",
  ];
  return ["def score(fitted, X, y):", ...body.map((line) => `    ${line}`)];
}

const byGroup = ({ groupsOf }: Judged, role: ScoredRole): string[] => [
  `groups = ${literal(groupsOf(role))}`,
  "for group in dict.fromkeys(own for own in groups if own is not None):",
  `    print("${role}", group, score(model, *split([row for row, own in zip(${role}, groups) if own == group])))`,
];

function crossValidating({ experiment, sets, words }: Judged, folds: number): string[] {
  const [splitter, measure] =
    modelOf(experiment)?.target === "classes" ? ["StratifiedKFold", "accuracy"] : ["KFold", "mse"];
  return [
    comment(words, "python.folds"),
    `rows = ${sets.filter((role) => role !== "test").join(" + ")}`,
    `folds = model_selection.LeaveOneOut() if len(rows) <= ${folds} else model_selection.${splitter}(${folds}, shuffle=True, random_state=${experiment.seed ?? 1})`,
    "fold_scores = [",
    `    score(fit([rows[row] for row in kept]), *split([rows[row] for row in held]))["${measure}"]`,
    "    for kept, held in folds.split(*split(rows))",
    "]",
    'print("cross-validation", np.mean(fold_scores))',
  ];
}

function shuffling(
  { experiment, sets, result, words }: Judged,
  { repeats = 5, measure, rows }: NonNullable<Experiment["importance"]>,
): string[] {
  const role = rows ?? sets[1] ?? "train";
  const usual =
    (["auc", "accuracy"] as const).find((each) => typeof result.metrics[role]?.[each] === "number") ?? "mse";
  const sign = ["mae", "mse", "logLoss", "cost"].includes(measure ?? usual) ? "-" : "";
  return [
    comment(words, "python.shuffles"),
    "shuffled = inspection.permutation_importance(",
    `    model, *split(${role}), scoring=lambda *given: ${sign}score(*given)["${measure ?? usual}"], n_repeats=${repeats}, random_state=${experiment.seed ?? 1}`,
    ")",
    'print("importance", shuffled.importances_mean.tolist())',
  ];
}

function following({ experiment, placeOf }: Judged, feature: string): string[] {
  const model = modelOf(experiment);
  const place = placeOf(feature);
  const isNumber = columnNamed(experiment.table, feature)?.type === "number";
  const shares = "(predict(model, X)[:, None] == model.classes_)";
  const output =
    model?.target !== "classes" ? "predict(model, X)" : model.givesChances ? "model.predict_proba(X)" : shares;
  return [
    "X, _ = split(train)",
    `values = sorted(set(X[:, ${place}]))`,
    ...(isNumber ? ["if len(values) > 21:", "    values = np.linspace(values[0], values[-1], 21).tolist()"] : []),
    "for value in values:",
    `    X[:, ${place}] = value`,
    `    print("dependence", value, ${output}.mean(axis=0).tolist())`,
  ];
}

export const judgingImports = [
  "from copy import deepcopy",
  "from sklearn import inspection, metrics, model_selection",
  "from sklearn.utils.class_weight import compute_sample_weight",
];

/** All that follows the making of `model`. */
export function judgingLines(judged: Judged): string[] {
  const {
    experiment: { groupBy, folds, importance, dependence, queries = [] },
    sets,
    positive,
  } = judged;
  const definitions = [fitting, predicting, scoring].map((lines) => `\n\n${lines(judged).join("\n")}`);
  const studies = [
    folds && crossValidating(judged, folds),
    importance && shuffling(judged, importance),
    dependence !== undefined && following(judged, dependence),
  ];
  return [
    ...(positive === undefined ? [] : [`positive = ${literal(positive)}`]),
    ...definitions,
    "\n\nmodel = fit(train)",
    ...sets.flatMap((role) => [
      `print("${role}", score(model, *split(${role})))`,
      ...(groupBy === undefined ? [] : byGroup(judged, role)),
    ]),
    ...(queries.length > 0 ? ['print("predictions:", predict(model, np.array(queries, dtype=object)).tolist())'] : []),
    ...studies.flatMap((lines) => (lines ? ["", ...lines] : [])),
  ];
}
