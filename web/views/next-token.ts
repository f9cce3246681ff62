import { html, nothing, type TemplateResult } from "lit";
import { featureNames } from "../document/columns.ts";
import { setQueryCell } from "../document/setting-edits.ts";
import { button } from "../ui/fields.ts";
import { bars } from "./bars.ts";
import type { MainPicture, Stage } from "./stage.ts";

// What the pictures of language models share.

const signs: Record<string, string> = { ".": "¶", " ": "␣", "\u200c": "·", "\u200d": "·" };

/** A token by itself. One that could not be seen gets a sign, and a vowel mark a circle to stand on. */
export const tokenText = (token: string): string =>
  Object.hasOwn(signs, token) ? (signs[token] as string) : token.replace(/^\p{M}/u, "◌$&");

/** The open case's text. A row is not typed in. */
export function typedText({ probe, experiment, words }: Stage): string {
  return probe && "query" in probe ? words.text(experiment.queries?.[probe.query]?.at(-1)) : "";
}

export const nothingTyped = ({ words, hidesAnswer }: Stage): MainPicture => ({
  figure: html`<p class="hint">${words.say(hidesAnswer ? "present.hidden" : "next-word.empty")}</p>`,
});

export interface Candidate {
  word: string;
  chance: number;
}

/** Bars for the likeliest tokens. With `extended`, which gives the case's text with one more token, each can be taken. */
export function candidateBars<Own extends Candidate>(
  stage: Stage,
  candidates: Own[],
  noteOf: (candidate: Own) => string,
  extended?: (token: string) => string,
): unknown {
  const { words, probe, experiment, step } = stage;
  const take = (word: string): unknown =>
    extended && probe && "query" in probe && stage.may("queries") && !step?.args.next
      ? button({
          label: words.say("next-word.take", { word: { label: tokenText(word) } }),
          icon: "plus",
          compact: true,
          press: () => stage.edit(setQueryCell(probe.query, featureNames(experiment).length - 1, extended(word))),
        })
      : nothing;
  return bars(
    candidates.map((candidate) => ({
      name: tokenText(candidate.word),
      share: candidate.chance,
      colour: "var(--accent)",
      note: html`<span class="row spread chance">${noteOf(candidate)}${take(candidate.word)}</span>`,
    })),
  );
}

export function writtenText(
  { words }: Stage,
  text: unknown,
  again: (() => void) | undefined,
  key: unknown = nothing,
): TemplateResult {
  const more = again ? button({ label: words.say("next-word.again"), icon: "dice", press: again }) : nothing;
  return html`<div class="row spread"><b class="title">${words.say("next-word.generated")}</b>${more}</div>
    <p class="generated" dir="auto">${text}</p>${key}`;
}
