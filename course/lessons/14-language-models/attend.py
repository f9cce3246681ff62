from math import exp, sqrt

query = [3, 0]
keys = [[0, 1], [1, 0], [0, 2]]
values = [[0, 0], [1, 0], [0, 1]]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


scores = [dot(query, key) / sqrt(len(key)) for key in keys]
powers = [exp(score) for score in scores]
shares = [power / sum(powers) for power in powers]
mix = [dot(shares, column) for column in zip(*values)]

print("shares", [round(share, 2) for share in shares])
print("mix", [round(number, 2) for number in mix])
