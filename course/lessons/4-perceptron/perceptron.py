rows = [(0, 0, -1), (0, 1, -1), (1, 0, -1), (1, 1, 1)]
w1, w2, b, rate = 0, 0, 0, 0.5
updates = []
for epoch in range(8):
    mistakes = 0
    for x1, x2, y in rows:
        z = w1 * x1 + w2 * x2 + b
        guess = 1 if z >= 0 else -1
        change = rate * (y - guess)
        w1 += change * x1
        w2 += change * x2
        b += change
        if guess != y:
            mistakes += 1
    updates.append(mistakes)
print("updates:", updates)
print(f"w1 = {w1:.1f}, w2 = {w2:.1f}, b = {b:.1f}")
