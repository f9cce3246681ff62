import { html } from "lit";
import { setSeed } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { candidateBars, nothingTyped, typedText, writtenText } from "../../views/next-token.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import type { NextWord, Outlook } from "./snapshot.ts";

const joined = (...texts: unknown[]): string => texts.join(" ").replaceAll(" .", ".").trim();

function picture(stage: Stage<NextWord>): MainPicture {
  const { words, experiment, probe, step } = stage;
  const { generated = [], ...first } = (!stage.hidesAnswer && stage.found?.details) || {};
  const { before, next } = (step?.args.next ? step.args : first) as Partial<Outlook>;
  if (!next || !probe) return nothingTyped(stage);
  const typed = typedText(stage);
  const chances = candidateBars(
    stage,
    next,
    ({ chance, count }) => words.say("next-word.chance", { percent: words.percent(chance), count }),
    (word) => joined(typed, word),
  );
  const again = (): void => stage.edit(setSeed((experiment.seed ?? 1) + 1));
  const main = html`${writtenText(stage, html`${typed} <mark>${joined(...generated)}</mark>`, stage.may("seed") ? again : undefined)}
    ${figure(words.say("next-word.after", { before }), chances)}`;
  return { figure: main, notes: html`<p class="hint">${words.say("next-word.hint")}</p>` };
}

export const nextWordView: View<NextWord> = { picture };
