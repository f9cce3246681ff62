"""Times scikit-learn on each experiment whose path comes in on a line, with the settings that Plainfit has."""

import json
import statistics
import sys
import time
import warnings

import numpy as np
from sklearn import cluster, decomposition, ensemble, linear_model, naive_bayes, neighbors, neural_network, svm, tree
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import KBinsDiscretizer, MinMaxScaler, OneHotEncoder, OrdinalEncoder, StandardScaler

warnings.simplefilter("ignore")


def network(kind):
    return lambda epochs: kind(hidden_layer_sizes=(8, 8), activation="tanh", alpha=0, batch_size=10,
                               learning_rate_init=0.01, max_iter=epochs, n_iter_no_change=epochs)


def bins():
    return KBinsDiscretizer(encode="ordinal")


# For each name, what prepares the number columns and what makes the model.
MODELS = {
    "knn-classifier": (MinMaxScaler, lambda: neighbors.KNeighborsClassifier(3)),
    "knn-regressor": (MinMaxScaler, lambda: neighbors.KNeighborsRegressor(3)),
    "linear-regression": (StandardScaler, linear_model.LinearRegression),
    "lasso": (StandardScaler, lambda l1: linear_model.Lasso(0.01)),
    "sgd-regressor": (StandardScaler, linear_model.SGDRegressor),
    "perceptron": (StandardScaler, lambda: linear_model.Perceptron(max_iter=10, tol=None, shuffle=False)),
    "logistic-regression": (StandardScaler, lambda: linear_model.LogisticRegression(max_iter=1000)),
    "mlp-classifier": (StandardScaler, network(neural_network.MLPClassifier)),
    "mlp-regressor": (StandardScaler, network(neural_network.MLPRegressor)),
    "tree-classifier": (None, tree.DecisionTreeClassifier),
    "tree-regressor": (None, tree.DecisionTreeRegressor),
    "forest-classifier": (None, lambda trees: ensemble.RandomForestClassifier(trees)),
    "forest-regressor": (None, lambda trees: ensemble.RandomForestRegressor(trees)),
    "adaboost": (None, lambda rounds: ensemble.AdaBoostClassifier(n_estimators=rounds)),
    "boosting-classifier": (None, lambda rounds: ensemble.GradientBoostingClassifier(n_estimators=rounds)),
    "boosting-regressor": (None, lambda rounds: ensemble.GradientBoostingRegressor(n_estimators=rounds)),
    "svm-classifier": (StandardScaler, svm.SVC),
    "gaussian-naive-bayes": (None, naive_bayes.GaussianNB),
    "label-naive-bayes": (bins, naive_bayes.CategoricalNB),
    "text-naive-bayes": (None, naive_bayes.MultinomialNB),
    "k-means": (StandardScaler, lambda: cluster.KMeans(3, random_state=1, max_iter=1000, tol=0)),
    "hierarchical": (StandardScaler, lambda: cluster.AgglomerativeClustering(3)),
    "dbscan": (StandardScaler, lambda radius: cluster.DBSCAN(max(radius, 1e-9))),
    "pca": (StandardScaler, lambda: decomposition.PCA(2)),
}


def arrays_of(experiment):
    """The number columns, the other features and the target, as NumPy holds them."""
    columns = list(zip(*experiment["table"]["rows"]))
    target = np.array(columns.pop()) if "target" in experiment else None
    numbers, others = ([each for each in columns if isinstance(each[0], str) == wanted] for wanted in (False, True))
    return np.array(numbers, dtype=float).T.copy(), np.array(others, dtype=object).T, target


def fit_and_score(name, params, numbers, others, target):
    prepare, make = MODELS[name]
    if name == "text-naive-bayes":
        inputs = CountVectorizer().fit_transform(others[:, 0])
    else:
        inputs = prepare().fit_transform(numbers) if prepare else numbers
        if others.size:
            encoder = OrdinalEncoder() if prepare is bins else OneHotEncoder(sparse_output=False)
            inputs = np.hstack([inputs, encoder.fit_transform(others)])
    model = make(**params).fit(inputs, target)
    return None if target is None else model.score(inputs, target)


def milliseconds(work):
    began = time.perf_counter()
    outcome = work()
    return 1000 * (time.perf_counter() - began), outcome


def read(path):
    with open(path, encoding="utf-8") as file:
        return arrays_of(json.load(file))


print("{}", flush=True)
for line in sys.stdin:
    asked = json.loads(line)
    reading, arrays = milliseconds(lambda: read(asked["path"]))
    times = []
    while len(times) < asked["rounds"] and sum(times) < asked["enough"]:
        took, score = milliseconds(lambda: fit_and_score(asked["name"], asked["params"], *arrays))
        times.append(took)
    print(json.dumps({"time": statistics.median_low(times), "reading": reading, "score": score}), flush=True)
