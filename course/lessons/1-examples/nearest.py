train = [
    (1, 8, "fail"), (2, 5, "fail"), (3, 7, "fail"), (5, 4, "fail"),
    (9, 3, "fail"), (2, 9, "fail"), (3, 3, "fail"), (6, 7, "pass"),
    (8, 6, "pass"), (7, 8, "pass"), (4, 8, "pass"), (8, 8, "pass"),
    (7, 5, "pass"), (5, 9, "pass"),
]
test = [
    (6, 8, "pass"), (2, 6, "fail"), (8, 4, "fail"),
    (5, 7, "pass"), (9, 6, "pass"), (5, 5, "pass"),
]


def distance(a, b):
    return ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5


def predict(student):
    nearest = train[0]
    for row in train:
        if distance(row, student) < distance(nearest, student):
            nearest = row
    return nearest[2]


right = 0
for row in test:
    if predict(row) == row[2]:
        right += 1
print("right:", right, "of", len(test))
print("6 and 3 hours:", predict((6, 3)))
