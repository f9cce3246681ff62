from itertools import combinations

groups = [[1], [2], [5], [9], [15]]


def distance(pair):
    one, other = pair
    return min(abs(a - b) for a in one for b in other)


while len(groups) > 1:
    nearest = min(combinations(groups, 2), key=distance)
    print(distance(nearest))
    groups = [group for group in groups if group not in nearest]
    groups.append(nearest[0] + nearest[1])
