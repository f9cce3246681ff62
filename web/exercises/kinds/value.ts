import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import type { Cell } from "../../document/experiment.ts";
import { Problem } from "../../document/message.ts";
import { modelOf } from "../../engine/catalogue.ts";
import { messagesIn } from "../../i18n/catalogues.ts";
import { languageCodes } from "../../i18n/languages.ts";
import { haveSameLetters, lookOf } from "../../i18n/look-alikes.ts";
import type { Words } from "../../i18n/words.ts";
import { schemaOf } from "../common.ts";
import { defineKind } from "../kind.ts";
import { asTyped, readingsOf, textOf } from "../read-answer.ts";
import { asSpelled } from "../read-text.ts";
import { type AnswerSheet, precisionHint, typedField } from "../sheet.ts";

const schema = schemaOf("value", {
  ask: v.optional(v.string()),
  answer: v.optional(v.union([v.number(), v.string()])),
});
type Own = v.InferOutput<typeof schema>;

/** Stands for "no answer" in what is saved, so that it can be read without the learner's language pack. */
const undecided = "∅";

function classOf(typed: unknown, labels: Cell[], words: Words): Cell {
  const text = textOf(typed);
  const reading = words.read(text);
  const names = (label: Cell): string[] =>
    label === null
      ? [
          undecided,
          words.say("query.no-answer"),
          ...languageCodes.flatMap((code) => messagesIn(code)["query.no-answer"] ?? []),
        ]
      : [words.text(label), String(label)];
  const matching = (isSame: (name: string, typed: string) => boolean): Cell | undefined =>
    [...labels, null].find(
      (label) =>
        names(label).some((name) => isSame(lookOf(name), lookOf(text))) ||
        (reading.kind === "number" && label === reading.value),
    );
  const exact = matching(Object.is);
  const found = exact === undefined ? matching(haveSameLetters) : exact;
  if (found === undefined)
    throw new Problem("cell.unknown-label", { value: { label: text }, options: labels.map((label) => ({ label })) });
  return found;
}

function valueForm(sheet: AnswerSheet<Own>): unknown {
  const { words, posed, draft, write } = sheet;
  const label = words.say("exercise.answer");
  if (!posed.labels) {
    const isNumber = typeof posed.solution === "number";
    return html`<label class="field"><span>${label}</span>${typedField(label, draft, write, isNumber ? "number" : "text")}</label>
      ${isNumber ? precisionHint(sheet) : nothing}`;
  }
  const mayBeUndecided = posed.solution === null || (posed.experiment && modelOf(posed.experiment)?.mayAbstain);
  const options = [
    ...posed.labels.map((each) => [words.text(each), words.text(each)]),
    ...(mayBeUndecided ? [[words.say("query.no-answer"), undecided]] : []),
  ];
  return html`<div class="row" role="radiogroup" aria-label=${label}>${options.map(
    ([name, saved]) =>
      html`<label class="check"><input type="radio" name="answer" .checked=${live(draft === saved || draft === name)}
        @change=${() => write(saved)} />${name}</label>`,
  )}</div>`;
}

export const value = defineKind(schema, {
  read(typed, { exercise: { code }, posed: { labels, solution }, words }) {
    if (labels) return classOf(typed, labels, words);
    if (typeof solution === "number") return readingsOf(typed, solution, words);
    // A program that prints a word of its own may be about that word's case.
    return asSpelled(
      textOf(typed),
      [solution],
      (word) => code?.toLowerCase().includes(word.trim().toLowerCase()) ?? false,
    );
  },
  solutions: ({ posed: { labels, solution }, words }) => [
    labels && solution === null ? undecided : labels ? words.text(solution) : asTyped(solution, words),
  ],
  form: valueForm,
});
