import { html, nothing } from "lit";
import { featureNames } from "../../document/columns.ts";
import { setQueryCell, setSeed } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { button } from "../../ui/fields.ts";
import { bars } from "../../views/bars.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import type { NextWord, Outlook } from "./snapshot.ts";

const joined = (...texts: unknown[]): string => texts.join(" ").replaceAll(" .", ".").trim();

function picture(stage: Stage<NextWord>): MainPicture {
  const { words, experiment, probe, step } = stage;
  const { generated = [], ...first } = (!stage.hidesAnswer && stage.found?.details) || {};
  const { before, next } = (step?.args.next ? step.args : first) as Partial<Outlook>;
  if (!next || !probe)
    return { figure: html`<p class="hint">${words.say(stage.hidesAnswer ? "present.hidden" : "next-word.empty")}</p>` };
  const query = "query" in probe ? probe.query : undefined;
  const feature = featureNames(experiment).length - 1;
  const typed = query === undefined ? "" : words.text(experiment.queries?.[query]?.[feature]);
  const append = (word: string): unknown =>
    query === undefined || !stage.may("queries") || step?.args.next
      ? nothing
      : button({
          label: words.say("next-word.take", { word: { label: word } }),
          icon: "plus",
          compact: true,
          press: () => stage.edit(setQueryCell(query, feature, joined(typed, word))),
        });
  const chances = bars(
    next.map(({ word, count, chance }) => ({
      name: word === "." ? "¶" : word,
      share: chance,
      colour: "var(--accent)",
      note: html`<span class="row spread chance">${words.say("next-word.chance", { percent: words.percent(chance), count })}${append(word)}</span>`,
    })),
  );
  const again = button({
    label: words.say("next-word.again"),
    icon: "dice",
    press: () => stage.edit(setSeed((experiment.seed ?? 1) + 1)),
  });
  const main = html`${figure(words.say("next-word.generated"), html`<p class="generated" dir="auto">${typed} <mark>${joined(...generated)}</mark></p>${stage.may("seed") ? again : nothing}`)}
    ${figure(words.say("next-word.after", { before }), chances)}`;
  return { figure: main, notes: html`<p class="hint">${words.say("next-word.hint")}</p>` };
}

export const nextWordView: View<NextWord> = { picture };
