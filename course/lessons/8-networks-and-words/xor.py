def neuron(inputs, weights, bias):
    total = sum(x * w for x, w in zip(inputs, weights)) + bias
    return 1 if total > 0 else 0


for inputs in ([0, 0], [0, 1], [1, 0], [1, 1]):
    either = neuron(inputs, [1, 1], -0.5)
    both = neuron(inputs, [1, 1], -1.5)
    output = neuron([either, both], [1, -1], -0.5)
    print(inputs, "hidden", [either, both], "output", output)
