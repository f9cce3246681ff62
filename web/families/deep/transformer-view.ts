import { range } from "d3-array";
import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import { replyOf, type Trial } from "../../engine/study.ts";
import { figure } from "../../plot/chart.ts";
import { choice, sentence } from "../../ui/fields.ts";
import { lossChart } from "../../views/loss-chart.ts";
import { candidateBars, nothingTyped, typedText, writtenText } from "../../views/next-token.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { attentionDiagram, headTable, isByLetters } from "./attention-diagram.ts";
import type { Attention, Outlook } from "./snapshot.ts";

type Own = Stage<Attention>;

const tokensListed = 3;

class Comparison {
  n = 3;
}

/** A token as it is written after some text. */
function spaced(stage: Own, before: string, token: string): string {
  const needsSpace = isByLetters(stage) ? /\p{Sentence_Terminal}$/u.test(before) : /\S$/.test(before);
  return needsSpace && token !== "." ? ` ${token}` : token;
}

function generatedText(stage: Own): unknown {
  const { words, found } = stage;
  const { generated = [], copied: inText = [] } = (!stage.hidesAnswer && found?.details) || {};
  // A full stop alone is no copy to speak of.
  const copied = inText.map((isIn, place) => isIn && (generated[place] !== "." || inText[place - 1] === true));
  const typed = typedText(stage);
  // In runs, since some browsers do not join letters across elements.
  const runs: { text: string; isCopied: boolean | undefined }[] = [];
  for (const [place, token] of generated.entries()) {
    const text = spaced(stage, generated[place - 1] ?? typed, token);
    const last = runs.at(-1);
    if (last && last.isCopied === copied[place]) last.text += text;
    else runs.push({ text, isCopied: copied[place] });
  }
  const marked = runs.map(({ text, isCopied }) =>
    isCopied ? html`<mark><u>${text}</u></mark>` : html`<mark>${text}</mark>`,
  );
  const again = (): void => stage.edit(setParameters({ draw: (found?.params.draw ?? 1) + 1 }));
  const key = copied.includes(true)
    ? html`<small><u>${words.say("transformer.copied")}</u></small>`
    : html`<small>${words.say("transformer.no-copy")}</small>`;
  return writtenText(
    stage,
    html`${typed}${marked}`,
    stage.may("draw") ? again : undefined,
    stage.hidesAnswer ? nothing : key,
  );
}

function nGramTrial(stage: Own): Trial[] | undefined {
  const { experiment, found, probe } = stage;
  const isWanted = found && !isByLetters(stage) && probe && "query" in probe && stage.showsExtra("n-gram");
  const params = { n: stage.memory(Comparison).n, temperature: experiment.model.params?.temperature };
  return isWanted ? [{ model: { name: "n-gram", params }, showsModel: true }] : undefined;
}

function nGramBars(stage: Own): unknown {
  const { words, probe, step } = stage;
  if (!nGramTrial(stage) || !stage.shows("diagrams") || !probe || !("query" in probe) || stage.hidesAnswer)
    return nothing;
  // It answers only for the case itself, and not for the tokens that are drawn after that.
  const outlook =
    step?.code === "step.gram.draw" ? undefined : replyOf(stage.study("n-gram").reports[0])?.details?.[probe.query];
  const { next = [] } = (outlook ?? {}) as Partial<Outlook>;
  const comparison = stage.memory(Comparison);
  const chooser = choice({
    label: words.say("transformer.n-gram"),
    value: comparison.n,
    options: range(2, 6),
    name: (n) => words.number(n),
    choose(n) {
      comparison.n = n;
      stage.update();
    },
  });
  return html`<div><div class="row inline rival-name">${chooser}</div>
    ${candidateBars(stage, next.slice(0, tokensListed), ({ chance }) => words.percent(chance))}</div>`;
}

function picture(stage: Own): MainPicture {
  const { words, step } = stage;
  const details = (!stage.hidesAnswer && stage.found?.details) || {};
  const { before, next } = (step?.args.next ? step.args : details) as Partial<Outlook>;
  if (!next || !stage.probe) return nothingTyped(stage);
  const typed = typedText(stage);
  const noteOf = ({ chance }: { chance: number }): string => words.percent(chance < 5e-5 ? 0 : chance);
  const own = candidateBars(stage, next.slice(0, tokensListed), noteOf, (token) => typed + spaced(stage, typed, token));
  const chances = html`<div class="side-by-side"><div><div class="row rival-name">${words.say("transformer.name")}</div>
    ${own}</div>${nGramBars(stage)}</div>`;
  const { unknown = [] } = details;
  return {
    figure: html`${figure(words.say("next-word.after", { before }), chances)}${generatedText(stage)}`,
    notes: html`${
      unknown.length > 0
        ? html`<p>${sentence(words, { code: "step.transformer.unknown", args: { tokens: unknown } })}</p>`
        : nothing
    }
      <p class="hint">${words.say("next-word.hint")}</p>`,
  };
}

export const attentionView: View<Attention> = {
  picture,
  drawsModel: true,
  hasTallDiagrams: true,
  diagrams: (stage) => [
    attentionDiagram(stage),
    headTable(stage),
    lossChart(stage, "chart.epoch", stage.words.say("chart.loss")),
  ],
  studies: (stage) => ({ "n-gram": nGramTrial(stage) }),
};
