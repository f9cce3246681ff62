import { html, nothing } from "lit";
import type { Kind } from "../../document/exercise.ts";
import { modelAnswer } from "../examiner.ts";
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
export function solutionForm(sheet: AnswerSheet): unknown {
  const draft = modelAnswer(sheet.exercise, sheet.posed, sheet.words);
  return html`<form><fieldset disabled>${answerForm({ ...sheet, draft, marked: undefined, write: () => undefined })}</fieldset></form>`;
}
