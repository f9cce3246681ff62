import { html, nothing } from "lit";
import type { Kind } from "../../document/exercise.ts";
import { toPlaces } from "../../i18n/write-number.ts";
import type { AnswerSheet } from "../sheet.ts";
import { blanksForm, lineForm } from "./code.ts";
import { choiceForm, orderForm, sortForm } from "./items.ts";
import { stepsForm } from "./steps.ts";
import { rowsForm, valueForm } from "./value.ts";

const forms: { [Name in Kind]: (sheet: AnswerSheet<Name>) => unknown } = {
  value: valueForm,
  rows: rowsForm,
  steps: stepsForm,
  goal: () => nothing,
  choice: choiceForm,
  sort: sortForm,
  order: orderForm,
  blanks: blanksForm,
  line: lineForm,
  card: () => nothing,
};

export const answerForm = (sheet: AnswerSheet): unknown =>
  (forms[sheet.exercise.kind] as (own: AnswerSheet) => unknown)(sheet);

/** The same form, filled in rightly. */
export function solutionForm(sheet: AnswerSheet, solution: unknown): unknown {
  const { words, exercise } = sheet;
  const places = exercise.decimals ?? 2;
  const written = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(written);
    return typeof part === "number"
      ? words.text(Number(exercise.tolerance === undefined ? toPlaces(part, places) : part.toPrecision(6)))
      : part;
  };
  const holdsTypedNumbers =
    ["value", "blanks"].includes(exercise.kind) ||
    (exercise.kind === "steps" && !Array.isArray(sheet.posed.parts?.[0]?.fields[0]));
  const draft = holdsTypedNumbers ? written(solution) : solution;
  return html`<form><fieldset disabled>${answerForm({ ...sheet, draft, marked: undefined, write: () => undefined })}</fieldset></form>`;
}
