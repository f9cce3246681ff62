import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { blankSign } from "../../document/exercise.ts";
import { replaced } from "../../document/row-edits.ts";
import { pythonTokens } from "../python-tokens.ts";
import { type AnswerSheet, listIn, partMark, typedField } from "../sheet.ts";

const coloured = (line: string): unknown[] =>
  pythonTokens(line).map(({ text, kind }) => (kind === "plain" ? text : html`<span class=${kind}>${text}</span>`));

export function listing(code: string, draw: (line: string, number: number) => unknown = coloured): TemplateResult {
  const lines = code
    .trimEnd()
    .split("\n")
    .map((line, index) => html`<div class="line">${draw(line, index + 1)}</div>`);
  return html`<div class="listing" dir="ltr" tabindex=${draw === coloured ? 0 : nothing}>${lines}</div>`;
}

export function blanksForm(sheet: AnswerSheet<"blanks">): unknown {
  const { words, exercise, write } = sheet;
  const texts = exercise.blanks.map((_, blank) => listIn<unknown>(sheet.draft)[blank] ?? "");
  let count = 0;
  const field = (blank: number): unknown[] => [
    typedField(
      words.say("exercise.blank", { number: blank + 1 }),
      texts[blank],
      (text) => write(replaced(texts, blank, text)),
      "code",
    ),
    partMark(sheet, blank),
  ];
  return listing(exercise.code, (line) =>
    line.split(blankSign).map((piece, index) => [index > 0 ? field(count++) : nothing, coloured(piece)]),
  );
}

export function lineForm(sheet: AnswerSheet<"line">): unknown {
  const { words, exercise, draft, write } = sheet;
  const [chosen] = [draft].flat();
  const choosable = (line: string, number: number): unknown =>
    line.trim() === ""
      ? " "
      : html`<label><input type="radio" name="answer" .checked=${live(chosen === number)} @change=${() => write([number])} />${coloured(line)}</label>${chosen === number ? partMark(sheet, 0) : nothing}`;
  return html`<div role="radiogroup" aria-label=${words.say("exercise.answer")}>${listing(exercise.code, choosable)}</div>`;
}
