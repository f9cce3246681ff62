cells = [12, 15, 9, None, 14, 60, 10]

values = sorted(cell for cell in cells if cell is not None)
n = len(values)
mean = sum(values) / n
median = (values[(n - 1) // 2] + values[n // 2]) / 2
variance = sum((value - mean) ** 2 for value in values) / n
print(f"mean: {mean:.1f}")
print(f"median: {median:.1f}")
print(f"deviation: {variance ** 0.5:.1f}")
