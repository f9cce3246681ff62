import { html, nothing } from "lit";
import type { Experiment } from "../document/experiment.ts";
import type { Facts } from "../engine/protocol.ts";
import type { Words } from "../i18n/words.ts";
import { literal, withoutNoise } from "../programs/explain.ts";
import type { Job, Returned } from "../programs/job.ts";
import { sentence } from "../ui/fields.ts";
import type { AnswerSheet } from "./sheet.ts";

// What a learner is shown of a program that has been marked.

interface FailedTrial {
  experiment: Experiment;
  arguments: unknown[];
  answer: unknown;
  returned: Returned;
}

/** For elements/programs/comparison.ts. */
export interface Comparison {
  words: Words;
  job: Job;
  experiment: Experiment;
  /** The query that the program predicts, and the pointers to its arguments. */
  query: number;
  pointers: string[];
  tolerance: number;
}

export const failedTrialIn = (facts: Facts | undefined): FailedTrial | undefined =>
  facts?.trial as FailedTrial | undefined;

function trialReport(words: Words, { language, name }: Job, trial: FailedTrial): unknown {
  const lines = trial.arguments.map((value) =>
    Array.isArray(value) && Array.isArray(value[0])
      ? `[${value.map((row) => literal(row, language)).join(",\n     ")}]`
      : literal(value, language),
  );
  const gave = "shown" in trial.returned ? withoutNoise(trial.returned.shown) : "\u2014";
  const args = { gave: { formula: [gave] }, wanted: { formula: [literal(trial.answer, language)] } };
  const widget = { hide: "toolbar checks scores extras", lock: "controls table plot prediction" };
  return html`<div class="trial"><b>${words.say("program.smallest")}</b>
    <pre class="printed" dir="ltr" tabindex="0">${`${name}(\n    ${lines.join(",\n    ")})`}</pre>
    <p>${sentence(words, { code: "program.gave", args })}</p>
    <details><summary>${words.say("program.open-trial")}</summary>
      <plainfit-widget save="off"
        data-document=${JSON.stringify({ ...trial.experiment, widget })}></plainfit-widget></details>
  </div>`;
}

export function programFindings(
  { words, posed, marked, exercise: { decimals = 2, tolerance } }: AnswerSheet,
  job: Job,
  { ask, arguments: pointers }: { ask: unknown; arguments: string[] },
): unknown {
  if (marked?.facts?.count === undefined || !posed.experiment) return nothing;
  const trial = failedTrialIn(marked.facts);
  const query = Number(/^\/predictions\/(\d+)$/.exec(String(ask))?.[1]);
  const predicts = pointers.some((pointer) => `${pointer}/`.startsWith(`/queries/${query}/`));
  const comparison: Comparison = {
    words,
    job,
    experiment: posed.experiment,
    query,
    pointers,
    tolerance: tolerance ?? 10 ** -decimals,
  };
  return html`${trial ? trialReport(words, job, trial) : nothing}
    ${predicts ? html`<plainfit-comparison .comparison=${comparison}></plainfit-comparison>` : nothing}`;
}
