// Runs in the page. Our side goes through the widgets' session, worker and Wasm.

import { kmeans } from "ml-kmeans";
import { pageEngine } from "../../web/engine/page-engine.ts";
import { Session } from "../../web/engine/session.ts";
import { dataOf, median, shareEqual } from "./data.ts";
import { cnn, transformer } from "./deep-workloads.ts";
import * as peers from "./peers.ts";
import { plainTree } from "./plain-tree.ts";

const session = new Session(pageEngine);

/** As in a widget, the request that comes next goes along with the table. */
async function fit(experiment, [ask, request] = []) {
  const following = { train: {}, ...(ask && { [ask]: request }) };
  // A new `split`, since a session does not train again for an experiment that it has.
  const { begun } = await session.load({ ...experiment, split: {} }, following);
  if (session.loaded.isTrained) throw new Error("Nothing was trained");
  await session.ask("train", {}, { begun: begun.train });
  return ask && session.ask(ask, request, { begun: begun[ask] });
}

const predict = (queries) => session.predict(queries);
const scene = ["scene", { withoutStudies: true, packed: true }];
const wavy = ([x, y], random) => Number(y + 0.4 * (random() - 0.5) > 0.5 + 0.25 * Math.sin(7 * x));

function knnMap(count) {
  const data = dataOf(count, 2, wavy);
  const map = { axes: [0, 1].map((feature) => ({ feature, from: 0, to: 1, count: 256 })), held: [null, null] };
  return {
    ours: async () => (await fit(data.experiment("knn-classifier", { k: 5 }), ["map", map])).bulk,
    peer: () => peers.kdbushMap(data, 5, 256),
    agree: (ours, theirs) => shareEqual(ours, theirs) === 1,
  };
}

/** Two networks start from different weights, so they can only be held to learning about equally well. */
function network(data, params, peer) {
  return {
    async ours() {
      const { result } = await fit(data.experiment("mlp-classifier", { optimiser: "sgd", ...params }), scene);
      return result.metrics.train.accuracy;
    },
    peer: () => shareEqual(peer(), data.targets),
    agree: (ours, theirs) => ours > 0.85 && theirs > 0.85,
  };
}

const workloads = {
  "knn-map": () => knnMap(1000),
  "knn-map-large": () => knnMap(100_000),
  "knn-16d"() {
    const [data, queries] = [dataOf(10_000, 16, wavy), dataOf(2000, 16)];
    return {
      ours: () => fit(data.experiment("knn-classifier", { k: 5 })).then(() => predict(queries.points)),
      peer: () => peers.tensorNeighbours(data, queries.flat, 16, 5),
      agree: (ours, theirs) => shareEqual(ours, theirs) > 0.998,
    };
  },
  "least-squares"() {
    const data = dataOf(
      100_000,
      20,
      (point, random) => point.reduce((sum, x, axis) => sum + x * (axis - 9), random()),
      "number",
    );
    return {
      ours: () => fit(data.experiment("linear-regression", {})).then(() => predict(data.points.slice(0, 100))),
      peer() {
        const weights = peers.tensorLeastSquares(data, 20);
        return data.points
          .slice(0, 100)
          .map((point) => point.reduce((sum, x, axis) => sum + x * weights[axis], weights[20]));
      },
      agree: (ours, theirs) => ours.every((value, row) => Math.abs(value - theirs[row]) < 0.05),
    };
  },
  "k-means"() {
    const data = dataOf(100_000, 2);
    const [centres, some] = [data.points.slice(0, 8), data.points.slice(0, 500)];
    return {
      ours: () => fit(data.experiment("k-means", { centres, rounds: 20 })).then(() => predict(some)),
      peer: () => kmeans(data.points, 8, { initialization: centres, maxIterations: 20, tolerance: 0 }).nearest(some),
      agree: (ours, theirs) => shareEqual(ours, theirs) === 1,
    };
  },
  "network-small"() {
    const data = dataOf(500, 2, ([x, y]) => Number((x - 0.5) ** 2 + (y - 0.5) ** 2 < 0.15));
    const params = { layers: [8, 8], activation: "tanh", batchSize: 10, epochs: 200, learningRate: 0.2 };
    return network(data, params, () => peers.convnetClassifier(data, params));
  },
  "network-wide"() {
    const data = dataOf(1797, 64, (point, random) => {
      const digit = Math.floor(10 * random());
      for (let axis = digit; axis < 64; axis += 10) point[axis] += 0.5;
      return digit;
    });
    const params = { layers: [64], activation: "relu", batchSize: 32, epochs: 20, learningRate: 0.05 };
    return network(data, params, () => peers.tensorClassifier(data, [64, 64, 10], params));
  },
  async svm() {
    const data = dataOf(2000, 10, wavy);
    const peer = await peers.libsvmClassifier();
    return {
      ours: async () => (await fit(data.experiment("svm-classifier", { gamma: 1 }), scene)).bulk,
      peer: () => peer(data, 1),
      agree: (ours, theirs) => shareEqual(ours, theirs) > 0.998,
    };
  },
  cnn: () => cnn(session),
  transformer: () => transformer(session),
  tree() {
    const data = dataOf(10_000, 10, wavy);
    const columns = data.points[0].map((_, axis) => Float64Array.from(data.points, (point) => point[axis]));
    const classes = Uint8Array.from(data.targets);
    return {
      ours: async () => (await fit(data.experiment("tree-classifier", { maxDepth: 8 }), scene)).bulk,
      peer: () => plainTree(columns, classes, 8),
      agree: (ours, theirs) => shareEqual(ours, theirs) === 1,
    };
  },
};

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The sides take turns: two rounds to warm up and compare answers, then seven on the clock. The fastest peer counts. */
async function race(workload) {
  await peers.startTensorFlow();
  const { ours, peer, peers: named = { peer }, agree } = await workloads[workload]();
  const others = Object.entries(named);
  for (const [name, other] of [...others, ...others]) {
    const answers = [await ours(), other()];
    if (!agree(...answers)) throw new Error(`The answers of ${name} to ${workload} differ: ${answers}`.slice(0, 200));
  }
  const sides = [ours, ...Object.values(named)].map((work) => ({ work, times: [] }));
  for (let round = 0; round < 7; round++) for (const { work, times } of sides) times.push(await timed(work));
  const [own, ...theirs] = sides.map(({ times }) => median(times));
  const rounded = (number) => Number(number.toFixed(2));
  const each = others.map(([name], place) => `${name} ${Math.round(theirs[place])}`).join(", ");
  const fastest = Math.min(...theirs);
  return {
    workload,
    ours: rounded(own),
    peer: rounded(fastest),
    ratio: rounded(fastest / own),
    ...(!peer && { each }),
  };
}

Object.assign(globalThis, { race, workloadNames: Object.keys(workloads) });
