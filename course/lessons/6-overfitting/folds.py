rows = [(1, 2.4), (2, 1.1), (3, 4.6), (4, 2.9), (5, 6.5)]
rows += [(6, 4.6), (7, 8.4), (8, 6.9), (9, 10.3), (10, 8.8)]


def predict(x, known, k):
    nearest = sorted(known, key=lambda row: abs(row[0] - x))[:k]
    return sum(y for _, y in nearest) / k


def mse(k, known):
    return sum((y - predict(x, known(x), k)) ** 2 for x, y in rows) / len(rows)


for k in (1, 4, 7):
    training = mse(k, lambda x: rows)
    left_out = mse(k, lambda x: [row for row in rows if row[0] != x])
    print("k", k, "training", round(training, 1), "left out", round(left_out, 1))
