"""Writes tests/fixtures/scikit-learn/: experiments with scikit-learn's answers. Run it with `npm run fixtures`."""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn import cluster, linear_model, metrics, model_selection, naive_bayes, neighbors, tree
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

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
