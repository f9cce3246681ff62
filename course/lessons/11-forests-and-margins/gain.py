from math import log2

text = """sunny calm light yes, cloudy windy light no, rainy calm heavy no,
sunny windy light yes, cloudy calm heavy yes, rainy calm light yes,
cloudy windy heavy no, sunny calm heavy yes, rainy windy heavy no,
cloudy calm light yes, rainy windy light yes"""
rows = [day.split() for day in text.split(",")]


def entropy(some):
    classes = [row[-1] for row in some]
    shares = [classes.count(c) / len(some) for c in set(classes)]
    return -sum(p * log2(p) for p in shares)


for column, name in enumerate(["sky", "wind", "bag"]):
    after = 0
    for label in {row[column] for row in rows}:
        branch = [row for row in rows if row[column] == label]
        after += len(branch) / len(rows) * entropy(branch)
    print(f"{name} {entropy(rows) - after:.3f}")
