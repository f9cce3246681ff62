points = [(1, 3), (2, 4), (3, 7), (4, 7), (5, 10), (6, 11)]

n = len(points)
mean_x = sum(x for x, y in points) / n
mean_y = sum(y for x, y in points) / n
products = sum((x - mean_x) * (y - mean_y) for x, y in points)
squares = sum((x - mean_x) ** 2 for x, y in points)
m = products / squares
b = mean_y - m * mean_x
print(f"least squares: m = {m:.3f}, b = {b:.3f}")

m, b, rate = 0, 0, 0.01
for epoch in range(200):
    for x, y in points:
        error = m * x + b - y
        m -= rate * error * x
        b -= rate * error
print(f"descent: m = {m:.3f}, b = {b:.3f}")
