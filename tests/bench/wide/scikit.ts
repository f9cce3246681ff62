import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { python } from "../../../tools/toolchain.ts";
import { connectHere } from "../../../web/engine/connect-here.ts";
import { Engine } from "../../../web/engine/engine.ts";
import { Session } from "../../../web/engine/session.ts";
import { openExperiment } from "../../../web/table/open-experiment.ts";

const engine = new Engine(connectHere);

/** DBSCAN has no usual radius, so scikit-learn gets the one that we chose. */
async function paramsOf(experiment) {
  if (experiment.model.name !== "dbscan") return experiment.model.params;
  const session = new Session(engine);
  const { overview } = await session.load(openExperiment(experiment).tidied);
  session.close();
  return { radius: overview.params.radius };
}

/** One Python process on one thread, which is asked case by case. */
export async function startScikit(patience) {
  const [program, began] = [python(), performance.now()];
  const child = spawn(program, ["tests/bench/wide/scikit.py"], {
    env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const answer = async () => JSON.parse((await lines.next()).value);
  await answer();
  return {
    startUp: performance.now() - began,
    async time(name, experiment, path) {
      child.stdin.write(`${JSON.stringify({ name, path, params: await paramsOf(experiment), ...patience })}\n`);
      return answer();
    },
    close: () => child.stdin.end(),
  };
}
