import { readJson } from "../checking/files.ts";
import { withTableFile } from "../checking/with-table.ts";
import type { Experiment } from "../document/experiment.ts";
import { connectHere } from "../engine/connect-here.ts";
import { Engine } from "../engine/engine.ts";
import { levels, type Step, type Story } from "../engine/protocol.ts";
import { Session } from "../engine/session.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import { Words } from "../i18n/words.ts";
import { openExperiment } from "../table/open-experiment.ts";
import type { Tidied } from "../table/tidy.ts";
import type { Command, Options } from "./command.ts";
import { tableOptions } from "./table.ts";

const mostSteps = 20_000;

/** All the steps of learning and of each query, at the finest level that stays within `mostSteps`. */
async function narrate(
  session: Session,
  experiment: Experiment,
  learning: Story,
  predicts: boolean,
): Promise<(Step & { query?: number })[]> {
  const whole = (totals: Story["heard"]) => ({
    level: levels.find((level) => totals[level] <= mostSteps) ?? "epoch",
    memory: mostSteps,
  });
  const steps: (Step & { query?: number })[] = (await session.ask("scene", { at: whole(learning.heard) })).story.steps;
  for (const query of predicts ? (experiment.queries ?? []).keys() : []) {
    const { totals } = await session.ask("explain", { query, upTo: { level: "epoch", memory: 0 } });
    const { story } = await session.ask("explain", { query, upTo: whole(totals) });
    steps.push(...story.steps.map((step) => ({ ...step, query })));
  }
  return steps;
}

async function open(path: string, options: Options, words: Words): Promise<Tidied<Experiment>> {
  const data = await readJson(path);
  return typeof options.table === "string" ? withTableFile(data, options.table, options, words) : openExperiment(data);
}

export const runCommand: Command = {
  options: { steps: { type: "boolean" }, table: { type: "string" }, ...tableOptions },
  async run(path, options, plainWords) {
    const { tidied: experiment, notices } = await open(path, options, plainWords);
    const words = new Words({ language: plainWords.code, experiment });
    const session = new Session(new Engine(connectHere));
    const { overview, learning, result } = await session.run(experiment);
    const worded = withWordedNotices({ ...result, notices: [...notices, ...result.notices] }, words);
    if (!options.steps) return worded;
    const steps = await narrate(session, experiment, learning, overview.predicts);
    return {
      ...worded,
      steps: steps.map(({ args, ...step }) => ({ ...step, text: words.tell({ code: step.code, args }) })),
    };
  },
};
