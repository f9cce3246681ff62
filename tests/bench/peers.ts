// The other libraries, each used in the fastest way that we found.

import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/register_all_gradients.js";
import convnet from "convnetjs";
import KDBush from "kdbush";

export async function startTensorFlow() {
  setWasmPaths("/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
  if (!(await tf.setBackend("wasm"))) throw new Error("tfjs has no Wasm backend");
}

/** Two classes. The radius that sufficed for one cell is the first try for the next. */
export function kdbushMap({ points, targets }, k, side) {
  const index = new KDBush(points.length, 16);
  const [xs, ys] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]));
  for (const [x, y] of points) index.add(x, y);
  index.finish();
  const [map, gaps, classes] = [new Uint8Array(side * side), new Float64Array(k), new Uint8Array(k)];
  let radius = 1 / side;
  for (let cell = 0; cell < map.length; cell++) {
    const x = ((cell % side) + 0.5) / side;
    const y = (Math.floor(cell / side) + 0.5) / side;
    let found = index.within(x, y, radius);
    while (found.length < k) {
      radius *= 1.5;
      found = index.within(x, y, radius);
    }
    gaps.fill(Number.POSITIVE_INFINITY);
    for (const row of found) {
      const gap = (xs[row] - x) ** 2 + (ys[row] - y) ** 2;
      if (gap >= gaps[k - 1]) continue;
      let rank = k - 1;
      for (; rank > 0 && gaps[rank - 1] > gap; rank--) {
        gaps[rank] = gaps[rank - 1];
        classes[rank] = classes[rank - 1];
      }
      gaps[rank] = gap;
      classes[rank] = targets[row];
    }
    let votes = 0;
    for (let rank = 0; rank < k; rank++) votes += classes[rank];
    map[cell] = 2 * votes > k ? 1 : 0;
    radius = Math.sqrt(gaps[k - 1]) + 1 / side;
  }
  return map;
}

export function tensorNeighbours({ flat, targets }, queries, width, k) {
  const nearest = tf.tidy(() => {
    const points = tf.tensor2d(flat, [targets.length, width]);
    const bias = tf.mul(tf.sum(tf.square(points), 1), -0.5);
    const a = tf.tensor2d(queries, [queries.length / width, width]);
    return tf.topk(tf.fused.matMul({ a, b: tf.transpose(points), bias }), k).indices.arraySync();
  });
  return nearest.map((rows) => (2 * rows.reduce((votes, row) => votes + targets[row], 0) > k ? 1 : 0));
}

/** The normal equations in float32, solved by elimination. The intercept comes last. */
export function tensorLeastSquares({ flat, targets }, width) {
  const rows = tf.tidy(() => {
    const count = targets.length;
    const all = tf.concat(
      [tf.tensor2d(flat, [count, width]), tf.ones([count, 1]), tf.tensor2d(targets, [count, 1])],
      1,
    );
    return tf.matMul(tf.transpose(all), all).arraySync().slice(0, -1);
  });
  rows.forEach((pivot, column) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[column] / pivot[column];
      for (const place of row.keys()) row[place] -= factor * pivot[place];
    }
  });
  return rows.map((row, column) => row.at(-1) / row[column]);
}

export function convnetClassifier({ points, targets }, { layers, batchSize, epochs, learningRate }) {
  const network = new convnet.Net();
  network.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: points[0].length },
    ...layers.map((units) => ({ type: "fc", num_neurons: units, activation: "tanh" })),
    { type: "softmax", num_classes: 2 },
  ]);
  const trainer = new convnet.SGDTrainer(network, { learning_rate: learningRate, momentum: 0, batch_size: batchSize });
  const inputs = points.map((point) => new convnet.Vol(point));
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [row, input] of inputs.entries()) trainer.train(input, targets[row]);
  }
  return inputs.map((input) => (network.forward(input).w[1] > 0.5 ? 1 : 0));
}

export function tensorClassifier({ flat, targets }, sizes, { batchSize, epochs, learningRate }) {
  return tf.tidy(() => {
    const inputs = tf.tensor2d(flat, [targets.length, sizes[0]]);
    const truths = tf.cast(tf.oneHot(targets, sizes[2]), "float32");
    const layers = [0, 1].map((layer) => {
      const limit = Math.sqrt(6 / sizes[layer]);
      const weights = tf.randomUniform([sizes[layer], sizes[layer + 1]], -limit, limit, "float32", layer + 1);
      return [tf.variable(weights), tf.variable(tf.zeros([sizes[layer + 1]]))];
    });
    const through = (rows, [weights, biases]) => tf.add(tf.matMul(rows, weights), biases);
    const scores = (rows) => through(tf.relu(through(rows, layers[0])), layers[1]);
    const optimiser = tf.train.sgd(learningRate);
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let first = 0; first < targets.length; first += batchSize) {
        const part = (all) => tf.slice(all, first, Math.min(batchSize, targets.length - first));
        optimiser.minimize(() => tf.losses.softmaxCrossEntropy(part(truths), scores(part(inputs))));
      }
    }
    const answers = tf.argMax(scores(inputs), 1).arraySync();
    tf.disposeVariables();
    return answers;
  });
}

/** Its Wasm build, which the race's page loads. It gives the training rows' classes. */
export async function libsvmClassifier() {
  const Svm = await globalThis.libsvm;
  return ({ points, targets }, gamma) => {
    const svm = new Svm({ kernel: Svm.KERNEL_TYPES.RBF, type: Svm.SVM_TYPES.C_SVC, gamma, cost: 1, quiet: true });
    svm.train(points, targets);
    const answers = svm.predict(points);
    svm.free();
    return answers;
  };
}
