spent = [2, 3, 5, 6, 11, 20, 22, 27]
centres = [2, 3]

while True:
    groups = [[] for _ in centres]
    for amount in spent:
        distances = [abs(amount - centre) for centre in centres]
        groups[distances.index(min(distances))].append(amount)
    moved = [sum(group) / len(group) for group in groups]
    if moved == centres:
        break
    centres = moved
    print(groups, [round(centre, 1) for centre in centres])
