import { mean } from "d3-array";
import pictures from "#generated/site-pictures.ts";
import { fromBase64 } from "../../web/document/base64.ts";
import { dataOf } from "./data.ts";
import * as peers from "./deep-peers.ts";

const epochs = 3;

/** Our side of a race, and the plan from which a peer can take the same steps. */
async function raceOn(session, experiment, batchOf) {
  const withEpochs = (count) => ({
    ...experiment,
    model: { ...experiment.model, params: { ...experiment.model.params, epochs: count } },
  });
  const { overview, result } = await session.run(withEpochs(0));
  await session.run(withEpochs(epochs));
  const { story } = await session.ask("scene", { at: { level: "example", memory: 10_000 } });
  const batches = story.steps.flatMap(({ args }) =>
    args.rows
      ? batchOf(
          args.rows.map(({ row }) => row),
          result.learned,
        )
      : [],
  );
  return {
    plan: {
      ...overview.params,
      ...result.learned,
      rate: overview.params.learningRate,
      batches,
    },
    async ours() {
      // A copy of the table, or the session would keep what it has learned.
      await session.load({ ...withEpochs(epochs), table: { ...experiment.table } });
      return mean((await session.ask("train", {})).steps, ({ args }) => args.loss);
    },
    agree: (ours, theirs) => Math.abs(theirs / ours - 1) < 0.01,
  };
}

export async function cnn(session) {
  const rows = pictures.digits.rows.slice(0, 1440);
  const columns = [
    { name: "picture", type: "image", width: 8, height: 8 },
    { name: "digit", type: "nominal" },
  ];
  const model = { name: "cnn-classifier", params: { shift: 0, turn: 0 } };
  const { plan, ...race } = await raceOn(
    session,
    { version: 1, table: { columns, rows }, target: "digit", model },
    (batch) => ({
      inputs: Float32Array.from(
        batch.flatMap((row) => [...fromBase64(rows[row][0])]),
        (grey) => grey / 255,
      ),
      targets: Int32Array.from(batch, (row) => rows[row][1]),
    }),
  );
  Object.assign(plan, { side: 8, classes: 10 });
  return {
    ...race,
    peers: { tfjs: () => peers.tensorCnn(plan), ConvNetJS: () => peers.convnetCnn(plan), "jax-js": peers.jaxCnn(plan) },
  };
}

/** Sentences of one length, so that the peers need no padding. Each word is one of three that can follow the last. */
export async function transformer(session) {
  const sentences = dataOf(400, 15).points.map((shares) => {
    let word = 0;
    return shares.map((share) => {
      word = (7 * word + 1 + Math.floor(3 * share)) % 63;
      return `w${word}`;
    });
  });
  const table = { columns: [{ name: "text", type: "text" }], rows: sentences.map((words) => [words.join(" ")]) };
  const model = { name: "transformer", params: { heldOut: 0 } };
  const { plan, ...race } = await raceOn(session, { version: 1, table, model }, (batch, { vocabulary }) => {
    const numbered = (frame) =>
      Int32Array.from(
        batch.flatMap((row) => frame(sentences[row])),
        (word) => vocabulary.indexOf(word),
      );
    return { inputs: numbered((words) => [".", ...words]), targets: numbered((words) => [...words, "."]) };
  });
  Object.assign(plan, { length: 16, classes: plan.vocabulary.length });
  return { ...race, peers: { tfjs: () => peers.tensorTransformer(plan), "jax-js": peers.jaxTransformer(plan) } };
}
