"""Writes tests/fixtures/scikit-learn/: experiments with scikit-learn's answers. Run it with `npm run fixtures`."""

import json
from pathlib import Path

import numpy as np
import sklearn
from scipy import stats
from sklearn import cluster, ensemble, inspection, linear_model, metrics, model_selection, naive_bayes, neighbors, svm, tree
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.utils.class_weight import compute_sample_weight

FOLDER = Path(__file__).parent.parent / "fixtures" / "scikit-learn"
TRAIN = 45

random = np.random.default_rng(7)
plain = random.normal(size=(60, 3))
X = (plain * [1, 400, 0.02] + [0, 9000, 0]).round(4)
numbers = (plain @ [30, -8, 5] + 4 * plain[:, 0] ** 2 + random.normal(size=60) * 6 + 200).round(2)
scores = plain @ random.normal(size=(3, 3)) + random.normal(size=(60, 3))
three = np.array(["ash", "elm", "oak"])[scores.argmax(axis=1)]
two = np.where(scores[:, 0] > 0, "yes", "no")


def experiment(y, model, params, scaling):
    rows = X.tolist() if y is None else [[*row, target] for row, target in zip(X.tolist(), y.tolist())]
    table = {"columns": ["a", "b", "c", "y"][: len(rows[0])], "rows": rows}
    target = {} if y is None else {"target": "y"}
    return {"version": 1, "table": table, **target, "scaling": scaling, "model": {"name": model, "params": params}}


def write(name, tolerance, **case):
    case = {"source": f"scikit-learn {sklearn.__version__}", "tolerance": tolerance, **case}
    (FOLDER / f"{name}.json").write_text(json.dumps(case, default=lambda array: array.tolist()) + "\n")


def scores_of(truth, predicted):
    if truth.dtype.kind == "f":
        return {
            "mae": metrics.mean_absolute_error(truth, predicted),
            "mse": metrics.mean_squared_error(truth, predicted),
            "r2": metrics.r2_score(truth, predicted),
        }
    return {
        "accuracy": metrics.accuracy_score(truth, predicted),
        "confusion": metrics.confusion_matrix(truth, predicted),
        "precision": metrics.precision_score(truth, predicted, average=None),
        "recall": metrics.recall_score(truth, predicted, average=None),
    }


def holdout(name, y, model, params, *steps, scaling="standard", tolerance=1e-8):
    fitted = make_pipeline(*[StandardScaler()] * (scaling == "standard"), *steps).fit(X[:TRAIN], y[:TRAIN])
    predicted = fitted.predict(X[TRAIN:])
    expect = {"predictions": predicted, "metrics": {"test": scores_of(y[TRAIN:], predicted)}}
    if hasattr(fitted, "predict_proba"):
        expect["probabilities"] = [dict(zip(fitted.classes_, row)) for row in fitted.predict_proba(X[TRAIN:])]
    held = {"split": {"test": list(range(TRAIN, len(X)))}, "queries": X[TRAIN:]}
    write(name, tolerance, expect=expect, experiment={**experiment(y, model, params, scaling), **held})


def leave_one_out(name, y, model, params, estimator):
    pipeline = make_pipeline(StandardScaler(), estimator)
    predicted = model_selection.cross_val_predict(pipeline, X, y, cv=model_selection.LeaveOneOut())
    expect = {"metrics": {"validation": scores_of(y, predicted)}}
    write(name, 1e-8, expect=expect, trial={"folds": len(X)}, experiment=experiment(y, model, params, "standard"))


def logistic(l2):
    return linear_model.LogisticRegression(C=1 / l2, solver="newton-cholesky", tol=1e-12, max_iter=1000)


FOLDER.mkdir(exist_ok=True)
squares = PolynomialFeatures(2, include_bias=False)
holdout("ridge-squares", numbers, "linear-regression", {"degree": 2, "l2": 3}, squares, linear_model.Ridge(3))
holdout("descent-defaults", numbers, "sgd-regressor", {}, linear_model.LinearRegression(), tolerance=1e-5)
row_by_row = linear_model.SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, max_iter=7, tol=None, shuffle=False)
holdout("descent-rows", numbers, "sgd-regressor", {"learningRate": 0.02, "epochs": 7, "batchSize": 1, "shuffle": False}, row_by_row)
holdout("logistic-two", two, "logistic-regression", {"l2": 0.1}, logistic(0.1), tolerance=1e-5)
holdout("logistic-three", three, "logistic-regression", {"l2": 2}, logistic(2), tolerance=1e-5)
holdout("logistic-raw-units", two, "logistic-regression", {"l2": 1}, logistic(1), scaling="none", tolerance=1e-5)
holdout("bayes", three, "gaussian-naive-bayes", {}, naive_bayes.GaussianNB())
big_leaves = tree.DecisionTreeRegressor(max_depth=3, min_samples_leaf=5, random_state=0)
holdout("tree-leaves", numbers, "tree-regressor", {"maxDepth": 3, "minLeaf": 5}, big_leaves, scaling="none")
leave_one_out("folds-ridge", numbers, "linear-regression", {"l2": 20}, linear_model.Ridge(20))
leave_one_out("folds-neighbours", two, "knn-classifier", {"k": 3}, neighbors.KNeighborsClassifier(3))

scaler = StandardScaler().fit(X)
means = cluster.KMeans(3, init=scaler.transform(X[:3]), n_init=1, tol=0).fit(scaler.transform(X))
learned = {"centres": scaler.inverse_transform(means.cluster_centers_), "assignments": means.labels_, "inertia": means.inertia_}
write("means-scaled", 1e-8, expect={"learned": learned}, experiment=experiment(None, "k-means", {"centres": X[:3]}, "standard"))

# Judging. The rare class and the groups need more rows.
plain = random.normal(size=(400, 3))
X = (plain * [1, 400, 0.02] + [0, 9000, 0]).round(4)
TRAIN = 250
risk = plain[:, 0] + plain[:, 1] / 2 + random.normal(size=400) * 0.8
rare = np.where(risk > 1.3, "fraud", "normal")
grades = np.array(["low", "middle", "top"])[np.digitize(risk, [-1.2, 1.2])]
amounts = (20 * risk + 3 * plain[:, 2] ** 2).round(2)
regions = random.choice(["east", "north", "west"], size=400, p=[0.05, 0.55, 0.4])


def judged(y, model, params, **keys):
    document = experiment(y, model, params, "standard")
    document["table"] = {
        "columns": [*document["table"]["columns"], "region"],
        "rows": [[*row, region] for row, region in zip(document["table"]["rows"], regions.tolist())],
    }
    return {**document, "features": ["a", "b", "c"], "split": {"test": list(range(TRAIN, len(X)))}, **keys}


def trained(estimator, y, **weights):
    pipeline = make_pipeline(StandardScaler(), clone(estimator))
    return pipeline.fit(X[:TRAIN], y[:TRAIN], **{f"{pipeline.steps[-1][0]}__{key}": each for key, each in weights.items()})


def wilson(part, whole):
    interval = stats.binomtest(int(part), int(whole)).proportion_ci(method="wilson")
    return {"part": part, "whole": whole, "low": interval.low, "high": interval.high}


def decided(fitted, rows, y, positive, threshold):
    chances, yes = fitted.predict_proba(rows), fitted.classes_ == positive
    chance, is_yes = chances[:, yes][:, 0], y == positive
    predicted = np.where(chance >= threshold, positive, fitted.classes_[np.where(yes, -1, chances).argmax(axis=1)])
    passed, alarms, missed, found = metrics.confusion_matrix(is_yes, predicted == positive, labels=[False, True]).ravel()
    return {
        "count": len(y),
        "accuracy": metrics.accuracy_score(y, predicted),
        "f1": metrics.f1_score(y, predicted, average=None),
        "auc": metrics.roc_auc_score(is_yes, chance),
        "logLoss": metrics.log_loss(y, chances, labels=fitted.classes_),
        **{"truePositives": found, "falsePositives": alarms, "falseNegatives": missed, "trueNegatives": passed},
        "falsePositiveRate": alarms / (alarms + passed),
        "yesRate": (found + alarms) / len(y),
        "cost": 2 * alarms + 7 * missed,
    }


for name, y, positive, model, params, estimator in [
    ("logistic", rare, "fraud", "logistic-regression", {"l2": 1}, logistic(1)),
    ("three", grades, "low", "logistic-regression", {"l2": 1}, logistic(1)),
    ("neighbours", rare, "fraud", "knn-classifier", {"k": 5}, neighbors.KNeighborsClassifier(5)),
    ("bayes", grades, "middle", "gaussian-naive-bayes", {}, naive_bayes.GaussianNB()),
]:
    fitted = trained(estimator, y)
    test = decided(fitted, X[TRAIN:], y[TRAIN:], positive, 0.2)
    test["groups"] = {}
    for region in ["north", "west"]:
        own = np.flatnonzero(regions[TRAIN:] == region) + TRAIN
        group = test["groups"][region] = decided(fitted, X[own], y[own], positive, 0.2)
        group["intervals"] = {"recall": wilson(group["truePositives"], group["truePositives"] + group["falseNegatives"])}
    keys = {"positive": positive, "threshold": 0.2, "groupBy": "region", "costs": {"falsePositive": 2, "falseNegative": 7}}
    write(f"threshold-{name}", 1e-5, expect={"metrics": {"test": test}}, experiment=judged(y, model, params, **keys))

small_tree = {"max_depth": 3, "min_samples_leaf": 8, "random_state": 0}
for name, y, model, params, estimator in [
    ("logistic", grades, "logistic-regression", {"l2": 3}, logistic(3)),
    ("bayes", rare, "gaussian-naive-bayes", {}, naive_bayes.GaussianNB()),
    ("gini", grades, "tree-classifier", {"maxDepth": 3, "minLeaf": 8}, tree.DecisionTreeClassifier(**small_tree)),
    ("entropy", grades, "tree-classifier", {"maxDepth": 3, "minLeaf": 8, "criterion": "entropy"}, tree.DecisionTreeClassifier(criterion="entropy", **small_tree)),
]:
    fitted = trained(estimator, y, sample_weight=compute_sample_weight("balanced", y[:TRAIN]))
    chances = [dict(zip(fitted.classes_, row)) for row in fitted.predict_proba(X[:20])]
    expect = {"probabilities": chances, "metrics": {"train": scores_of(y[:TRAIN], fitted.predict(X[:TRAIN]))}}
    write(f"balanced-{name}", 1e-5, expect=expect, experiment=judged(y, model, params, classWeights="balanced", queries=X[:20]))

for name, params, estimator in [
    ("adaboost", {"rounds": 8}, ensemble.AdaBoostClassifier(n_estimators=8, random_state=0)),
    ("svm-classifier", {"gamma": 0.3}, svm.SVC(gamma=0.3, tol=1e-8)),
]:
    fitted = trained(estimator, grades, sample_weight=compute_sample_weight("balanced", grades[:TRAIN]))
    case = judged(grades, name, params, classWeights="balanced", queries=X[TRAIN:])
    write(f"balanced-{name}", 1e-5, expect={"predictions": fitted.predict(X[TRAIN:])}, experiment=case)

steps = tree.DecisionTreeRegressor(**small_tree)
values = np.linspace(X[:TRAIN, 0].min(), X[:TRAIN, 0].max(), 21)
for name, y, model, params, estimator, scoring, tolerance in [
    ("classes", rare, "logistic-regression", {"l2": 1}, logistic(1), "roc_auc", 0.01),
    ("numbers", amounts, "tree-regressor", {"maxDepth": 3, "minLeaf": 8}, steps, "r2", 0.03),
]:
    fitted = trained(estimator, y)
    means = inspection.partial_dependence(fitted, X[:TRAIN], [0], custom_values={0: values}, method="brute")["average"][0]
    expect = {"dependence": {"values": values, "means": {"normal": means} if name == "classes" else means}}
    write(f"dependence-{name}", 1e-5, expect=expect, experiment=judged(y, model, params, dependence="a"))
    # The shuffles differ, so the two agree only as means of many.
    shuffled = inspection.permutation_importance(fitted, X[TRAIN:], y[TRAIN:], scoring=scoring, n_repeats=400, random_state=0)
    features = {column: {"mean": shuffled.importances_mean[place], "deviation": shuffled.importances_std[place]} for place, column in enumerate("abc")}
    plan = {"repeats": 400, **({"measure": "r2"} if name == "numbers" else {})}
    write(f"importance-{name}", tolerance, expect={"importance": {"features": features}}, experiment=judged(y, model, params, importance=plan))

ridge = make_pipeline(StandardScaler(), linear_model.Ridge(20))
errors = -model_selection.cross_val_score(ridge, X[:TRAIN], amounts[:TRAIN], cv=model_selection.LeaveOneOut(), scoring="neg_mean_squared_error")
residuals = np.abs(amounts - ridge.fit(X[:TRAIN], amounts[:TRAIN]).predict(X))[TRAIN:]
groups = {}
for region in ["east", "west"]:
    own = residuals[regions[TRAIN:] == region]
    low, high = stats.t.interval(0.95, len(own) - 1, own.mean(), stats.sem(own))
    groups[region] = {"mae": own.mean(), "intervals": {"mae": {"low": low, "high": high}}}
expect = {"crossValidation": {"measure": "mse", "mean": errors.mean(), "deviation": errors.std()}, "metrics": {"test": {"groups": groups}}}
write("folds-and-groups", 1e-3, expect=expect, experiment=judged(amounts, "linear-regression", {"l2": 20}, folds=TRAIN, groupBy="region"))


def described(values):
    quartiles = np.quantile(values, [0.25, 0.5, 0.75])
    reach = 1.5 * (quartiles[2] - quartiles[0])
    inner = values[(values >= quartiles[0] - reach) & (values <= quartiles[2] + reach)]
    return {"mean": values.mean(), "deviation": values.std(), "quartiles": quartiles, "whiskers": [inner.min(), inner.max()], "outliers": len(values) - len(inner)}


kept = (regions != "east") & (X[:, 2] < 0.03)
has_log = kept & (X[:, 0] > 0)
logs, ratios = np.log10(X[has_log, 0]), X[:, 0] / X[:, 1]
bins = dict(zip(["1", "2", "3"], np.bincount(np.digitize(X[kept, 1], [8800, 9300]))))
summary = {
    "columns": {"log": {**described(logs), "missing": kept.sum() - has_log.sum()}, "bins": {"counts": bins}},
    "classes": {grade: {"ratio": described(ratios[kept & (grades == grade)])} for grade in ["low", "top"]},
    "correlations": {"log": {"b": np.corrcoef(logs, X[has_log, 1])[0, 1]}, "ratio": {"a": np.corrcoef(ratios[kept], X[kept, 0])[0, 1]}},
}
looked_at = {"version": 1, "table": judged(grades, "", {})["table"], "target": "y", "filter": [["region", "!=", "east"], ["c", "<", 0.03]]}
looked_at["table"]["columns"] += [
    {"name": "log", "derive": {"how": "log10", "of": ["a"]}},
    {"name": "ratio", "derive": {"how": "ratio", "of": ["a", "b"]}},
    {"name": "bins", "derive": {"how": "bins", "of": ["b"], "cuts": [8800, 9300]}},
]
write("summary", 1e-10, expect={"summary": summary}, experiment=looked_at)
