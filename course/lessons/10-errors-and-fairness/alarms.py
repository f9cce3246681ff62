sound = [2.1, 3.4, 4.2, 4.6, 5.5, 7.2]
faulty = [3.8, 5.3, 6.4, 7.9]

for limit in [3.5, 5, 7.5]:
    found = sum(vibration >= limit for vibration in faulty)
    false_alarms = sum(vibration >= limit for vibration in sound)
    precision = found / (found + false_alarms)
    recall = found / len(faulty)
    print(f"{limit}: precision {precision:.2f}, recall {recall:.2f}")
