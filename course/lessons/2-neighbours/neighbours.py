orders = [
    (15, 1.2, 18, 1), (40, 0.8, 35, 2), (60, 3.5, 20, 1),
    (120, 2, 22, 2), (150, 12, 25, 3), (180, 1.5, 40, 3),
    (220, 0.5, 15, 2), (250, 8, 30, 3), (300, 2.5, 45, 4),
    (320, 18, 20, 4), (380, 1, 28, 3), (400, 6, 42, 5),
]
columns = list(zip(*orders))
ranges = [max(column) - min(column) for column in columns]


def distance(a, b):
    total = 0
    for i in range(3):
        total += ((a[i] - b[i]) / ranges[i]) ** 2
    return total ** 0.5


def predict(new, k):
    ranked = sorted(orders, key=lambda order: distance(order, new))
    nearest = ranked[:k]
    return sum(order[3] for order in nearest) / k


print(round(predict((140, 10, 30), k=3), 1))
print(round(predict((90, 1, 20), k=3), 1))
