// The two deep networks in other libraries. Each starts from our weights and takes our batches, so the losses must agree.
// A plan has `layers` as our result lists them, `batches` of `inputs` and `targets`, and the first `rate`.

import * as jax from "@jax-js/jax";
import * as tf from "@tensorflow/tfjs-core";
import convnet from "convnetjs";
import { mean } from "d3-array";

const { numpy: np, nn, lax } = jax;

const arraysOf = ({ layers }) =>
  layers.flatMap(({ weights, biases, gains, tokens, places }) =>
    [weights, gains, biases, tokens, places].filter(Boolean),
  );
const rateAt = ({ rate, batches }, update) => rate * (1 - update / batches.length);
/** Adam's corrections for starting at 0. */
const correctionsAt = (update) => [1 / (1 - 0.9 ** (update + 1)), 1 / (1 - 0.999 ** (update + 1))];

export function convnetCnn(plan) {
  const network = new convnet.Net();
  const kinds = {
    convolution: ({ channels }) => ({ type: "conv", sx: 3, pad: 1, filters: channels }),
    relu: () => ({ type: "relu" }),
    pooling: () => ({ type: "pool", sx: 2, stride: 2 }),
    dense: ({ channels }) => ({ type: "fc", num_neurons: channels }),
  };
  network.makeLayers([
    { type: "input", out_sx: plan.side, out_sy: plan.side, out_depth: 1 },
    ...plan.layers.slice(0, -1).map((layer) => kinds[layer.type](layer)),
    { type: "softmax", num_classes: plan.classes },
  ]);
  plan.layers.forEach(({ weights, biases }, layer) => {
    const own = network.layers[layer + 1];
    for (const [unit, filter] of (own.filters ?? []).entries()) filter.w.set(weights.map((input) => input[unit]));
    own.biases?.w.set(biases);
  });
  // Its trainer has no Adam.
  const [means, squares] = [0, 1].map(() =>
    network.getParamsAndGrads().map(({ params }) => new Float64Array(params.length)),
  );
  const picture = new convnet.Vol(plan.side, plan.side, 1, 0);
  const losses = plan.batches.map(({ inputs, targets }, update) => {
    let loss = 0;
    targets.forEach((target, example) => {
      picture.w.set(inputs.subarray(example * picture.w.length, (example + 1) * picture.w.length));
      network.forward(picture, true);
      loss += network.backward(target);
    });
    const [rate, [ofMean, ofSquare]] = [rateAt(plan, update), correctionsAt(update)];
    network.getParamsAndGrads().forEach(({ params, grads }, list) => {
      const [own, square] = [means[list], squares[list]];
      for (let place = 0; place < params.length; place++) {
        const slope = grads[place] / targets.length;
        own[place] = 0.9 * own[place] + 0.1 * slope;
        square[place] = 0.999 * square[place] + 0.001 * slope * slope;
        params[place] -= (rate * ofMean * own[place]) / (Math.sqrt(ofSquare * square[place]) + 1e-8);
        grads[place] = 0;
      }
    });
    return loss / targets.length;
  });
  return mean(losses);
}

function tensorTraining(plan, scoresOf) {
  const variables = tf.tidy(() => arraysOf(plan).map((array) => tf.variable(tf.tensor(array))));
  const optimiser = tf.train.adam(plan.rate, 0.9, 0.999, 1e-8);
  const losses = plan.batches.map(({ inputs, targets }, update) =>
    tf.tidy(() => {
      optimiser.learningRate = rateAt(plan, update);
      const loss = () =>
        tf.losses.softmaxCrossEntropy(tf.oneHot(targets, plan.classes), scoresOf(inputs, [...variables]));
      return optimiser.minimize(loss, true).dataSync()[0];
    }),
  );
  optimiser.dispose();
  tf.disposeVariables();
  return mean(losses);
}

/** The Wasm back end has no gradient for a convolution's filters, so that is a product with the patches. */
const tensorConvolution = (isFirst) =>
  tf.customGrad((maps, weights, save) => {
    const [count, height, width, channels] = maps.shape;
    const filters = (all) => tf.reshape(all, [3, 3, channels, -1]);
    save([maps, weights]);
    const gradFunc = (delta, [input, own]) => {
      const padded = tf.pad(input, [
        [0, 0],
        [1, 1],
        [1, 1],
        [0, 0],
      ]);
      const taps = Array.from({ length: 9 }, (_, tap) =>
        tf.slice(padded, [0, Math.floor(tap / 3), tap % 3, 0], input.shape),
      );
      const rows = (tensor) => tf.reshape(tensor, [count * height * width, -1]);
      const turned = () => tf.transpose(tf.reverse(filters(own), [0, 1]), [0, 1, 3, 2]);
      return [
        isFirst ? tf.zerosLike(input) : tf.conv2d(delta, turned(), 1, "same"),
        tf.matMul(tf.transpose(rows(tf.concat(taps, 3))), rows(delta)),
      ];
    };
    // A copy, since the back end keeps what it has prepared for a tensor even after that has changed.
    return { value: tf.conv2d(maps, filters(tf.mul(weights, 1)), 1, "same"), gradFunc };
  });

export const tensorCnn = (plan) =>
  tensorTraining(plan, (inputs, weights) => {
    const kinds = {
      convolution: (maps, place) => tf.add(tensorConvolution(place === 0)(maps, weights.shift()), weights.shift()),
      relu: (maps) => tf.relu(maps),
      pooling: (maps) => tf.maxPool(maps, 2, 2, "valid"),
      dense: (maps) => tf.add(tf.matMul(tf.reshape(maps, [maps.shape[0], -1]), weights.shift()), weights.shift()),
    };
    const pictures = tf.reshape(tf.tensor1d(inputs), [-1, plan.side, plan.side, 1]);
    return plan.layers.reduce((maps, { type }, place) => kinds[type](maps, place), pictures);
  });

const laterTokens = (length) =>
  Array.from({ length }, (_, own) => Array.from({ length }, (_, other) => (other > own ? -1e9 : 0)));

export const tensorTransformer = (plan) =>
  tensorTraining(plan, (inputs, weights) => {
    const { length, heads, headSize } = plan;
    const width = heads * headSize;
    const dense = (rows) => tf.add(tf.matMul(rows, weights.shift()), weights.shift());
    const normalised = (rows) => {
      const centred = tf.sub(rows, tf.mean(rows, 1, true));
      const scores = tf.mul(centred, tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), 1e-5)));
      return tf.add(tf.mul(scores, weights.shift()), weights.shift());
    };
    const attended = (rows) => {
      const byHead = (third) => tf.transpose(tf.reshape(third, [-1, length, heads, headSize]), [0, 2, 1, 3]);
      const [queries, keys, values] = tf.split(rows, 3, 1).map(byHead);
      const scores = tf.add(tf.mul(tf.matMul(queries, keys, false, true), headSize ** -0.5), laterTokens(length));
      return tf.reshape(tf.transpose(tf.matMul(tf.softmax(scores), values), [0, 2, 1, 3]), [-1, width]);
    };
    // The back end has no gradient for `gather` either.
    const tokens = tf.matMul(tf.cast(tf.oneHot(inputs, plan.classes), "float32"), weights.shift());
    let rows = tf.reshape(tf.add(tf.reshape(tokens, [-1, length, width]), weights.shift()), [-1, width]);
    rows = tf.add(rows, dense(attended(dense(normalised(rows)))));
    rows = tf.add(rows, dense(tf.relu(dense(normalised(rows)))));
    return dense(normalised(rows));
  });

/** A whole update is compiled, once for all rounds. */
function jaxTraining(plan, scoresOf) {
  const lossOf = (weights, inputs, targets) =>
    nn
      .logSoftmax(scoresOf(inputs, [...weights]))
      .mul(nn.oneHot(targets, plan.classes))
      .sum(1)
      .mean()
      .mul(-1);
  const update = jax.jit((weights, means, squares, inputs, targets, step, ofSquare) => {
    const [loss, slopes] = jax.valueAndGrad(lossOf)(jax.tree.ref(weights), inputs, targets);
    const newMeans = slopes.map((slope, list) => means[list].mul(0.9).add(slope.ref.mul(0.1)));
    const newSquares = slopes.map((slope, list) => squares[list].mul(0.999).add(np.square(slope).mul(0.001)));
    const moved = weights.map((own, list) =>
      own.sub(newMeans[list].ref.mul(step.ref).div(np.sqrt(newSquares[list].ref.mul(ofSquare.ref)).add(1e-8))),
    );
    return [loss, moved, newMeans, newSquares];
  });
  return () => {
    const first = arraysOf(plan).map((array) => np.array(array));
    let state = [
      first,
      ...[0, 1].map(() =>
        first.map(({ shape }) => np.array(new Float32Array(shape.reduce((a, b) => a * b)), { shape })),
      ),
    ];
    const losses = plan.batches.map(({ inputs, targets }, number) => {
      const [ofMean, ofSquare] = correctionsAt(number);
      const given = [inputs, targets, rateAt(plan, number) * ofMean, ofSquare].map((each) => np.array(each));
      const [loss, ...next] = update(...state, ...given);
      state = next;
      return loss.item();
    });
    jax.tree.dispose(state);
    return mean(losses);
  };
}

export const jaxCnn = (plan) =>
  jaxTraining(plan, (inputs, weights) => {
    const kinds = {
      convolution(maps) {
        const filters = weights.shift().reshape([3, 3, maps.shape[3], -1]).transpose([3, 2, 0, 1]);
        return lax
          .conv(maps.transpose([0, 3, 1, 2]), filters, [1, 1], "SAME")
          .transpose([0, 2, 3, 1])
          .add(weights.shift());
      },
      relu: (maps) => nn.relu(maps),
      pooling(maps) {
        const [count, height, width, channels] = maps.shape;
        return maps.reshape([count, height / 2, 2, width / 2, 2, channels]).max([2, 4]);
      },
      dense: (maps) => np.matmul(maps.reshape([maps.shape[0], -1]), weights.shift()).add(weights.shift()),
    };
    return plan.layers.reduce((maps, { type }) => kinds[type](maps), inputs.reshape([-1, plan.side, plan.side, 1]));
  });

export const jaxTransformer = (plan) =>
  jaxTraining(plan, (inputs, weights) => {
    const { length, heads, headSize } = plan;
    const width = heads * headSize;
    const dense = (rows) => np.matmul(rows, weights.shift()).add(weights.shift());
    const normalised = (rows) => nn.standardize(rows, -1, { epsilon: 1e-5 }).mul(weights.shift()).add(weights.shift());
    const attended = (rows) => {
      const thirds = np.split(rows, 3, 1).map((third) => third.reshape([-1, length, heads, headSize]));
      return nn.dotProductAttention(...thirds, { isCausal: true }).reshape([-1, width]);
    };
    const tokens = np.matmul(nn.oneHot(inputs, plan.classes), weights.shift());
    let rows = tokens.reshape([-1, length, width]).add(weights.shift()).reshape([-1, width]);
    rows = rows.ref.add(dense(attended(dense(normalised(rows)))));
    rows = rows.ref.add(dense(nn.relu(dense(normalised(rows)))));
    return dense(normalised(rows));
  });
