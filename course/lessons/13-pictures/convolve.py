picture = [
    [0, 0, 1, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0],
]
weights = [[-1, 0, 1], [-1, 0, 1], [-1, 0, 1]]


def cell(top, left):
    total = 0
    for y in range(3):
        for x in range(3):
            total += weights[y][x] * picture[top + y][left + x]
    return total


for top in range(len(picture) - 2):
    print([cell(top, left) for left in range(len(picture[0]) - 2)])
