import { html, nothing } from "lit";
import { featureNames } from "../../document/columns.ts";
import type { Argument } from "../../document/message.ts";
import { setQueryCell, setSeed } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { button } from "../../ui/fields.ts";
import { detailsOf, type Stage, type View } from "../stage.ts";
import { bars } from "./bars.ts";

interface Outlook {
  /** The words that it goes by. */
  before: Argument;
  next: { word: string; count: number; chance: number }[];
}

const joined = (...texts: unknown[]): string => texts.join(" ").replaceAll(" .", ".").trim();

function picture(stage: Stage): unknown {
  const { words, experiment, probe, step } = stage;
  const { generated = [], ...first } = detailsOf<Outlook & { generated: string[] }>(stage);
  const { before, next } = (step?.args.next ? step.args : first) as Partial<Outlook>;
  if (!next || !probe) return html`<p class="hint">${words.say("next-word.empty")}</p>`;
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
      note: html`<span class="row spread">${words.say("next-word.chance", { percent: words.percent(chance), count })}${append(word)}</span>`,
    })),
  );
  const again = button({
    label: words.say("next-word.again"),
    icon: "dice",
    press: () => stage.edit(setSeed((experiment.seed ?? 1) + 1)),
  });
  return html`<div class="steps">${figure(words.say("next-word.after", { before }), html`${chances}<p class="hint">${words.say("next-word.hint")}</p>`)}
    ${figure(words.say("next-word.generated"), html`<p class="generated" dir="auto">${typed} <mark>${joined(...generated)}</mark></p>${stage.may("seed") ? again : nothing}`)}</div>`;
}

export const nextWordView: View = { picture };
