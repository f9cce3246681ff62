import { html, nothing } from "lit";
import * as v from "valibot";
import { featureNames } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { type Argument, Problem } from "../../document/message.ts";
import { replaced } from "../../document/row-edits.ts";
import type { Posed } from "../../engine/protocol.ts";
import type { Words } from "../../i18n/words.ts";
import { button, choice, sentence } from "../../ui/fields.ts";
import { count, schemaOf } from "../common.ts";
import { defineKind } from "../kind.ts";
import { asTyped, listOf, readingsOf, textOf } from "../read-answer.ts";
import { type AnswerSheet, listIn, partMark, precisionHint, typedField } from "../sheet.ts";

const schema = schemaOf("steps", { count: v.optional(count), skip: v.optional(count) });
type Own = v.InferOutput<typeof schema>;

/** A step builds on the one before, so each number must have one meaning. */
function numberOf(typed: unknown, words: Words): number {
  const [first = 0, second] = readingsOf(typed, 0, words);
  if (second === undefined) return first;
  throw new Problem("verdict.which-number", { value: { label: textOf(typed) }, first, second });
}

type Sheet = AnswerSheet<Own>;

/** A set of hypotheses, each a choice of value for every feature. */
function boundaryFields(
  { words, posed }: Sheet,
  side: string,
  values: Cell[][],
  members: Cell[][],
  write: (members: Cell[][]) => void,
): unknown {
  const names = posed.experiment ? featureNames(posed.experiment) : [];
  const lines = members.map(
    (member, place) =>
      html`<div class="row form">${values.map((options, feature) =>
        choice<Cell>({
          label: words.text(names[feature]),
          value: member[feature],
          options: [...options, null],
          name: (option) => (option === null ? "∅" : words.text(option)),
          choose: (option) =>
            write(
              replaced(
                members,
                place,
                option === null
                  ? member.map(() => null)
                  : replaced(
                      member.map((old) => old ?? "?"),
                      feature,
                      option,
                    ),
              ),
            ),
        }),
      )}${button({
        label: words.say("drill.remove", { side }),
        icon: "minus",
        compact: true,
        press: () => write(members.filter((_, other) => other !== place)),
      })}</div>`,
  );
  return html`<div class="boundary" role="group" aria-label=${side}><b>${side}</b><div class="stack">${lines}
    <div>${button({
      label: words.say("drill.add", { side }),
      icon: "plus",
      press: () => write([...members, values.map(() => "?")]),
    })}</div></div></div>`;
}

function givenTables(words: Words, tables: NonNullable<Posed["tables"]>): unknown {
  const drawn = tables.map(({ title, names, rows }) => {
    const lines = rows.map((numbers, line) => {
      const name =
        names.length > 0 ? html`<th scope="row"><bdi>${words.mention(names[line] ?? null)}</bdi></th>` : nothing;
      return html`<tr>${name}${numbers.map((number) => html`<td>${words.number(number)}</td>`)}</tr>`;
    });
    return html`<table class="scores" dir="ltr"><caption>${words.mention(title)}</caption><tbody>${lines}</tbody>
      </table>`;
  });
  return drawn.length > 0 ? html`<div class="row given">${drawn}</div>` : nothing;
}

function stepsForm(sheet: Sheet): unknown {
  const { words, posed, draft } = sheet;
  const { start, tables = [], parts = [] } = posed;
  const answers = parts.map((_, part) => listIn<unknown>(listIn(draft)[part]));
  const holdsSets = Array.isArray(parts[0]?.fields[0]);
  const items = parts.map(({ question, fields }, part) => {
    const own = answers[part] ?? [];
    const sides = [0, 1].map((side) => listIn<Cell[]>(own[side]));
    const write = (all: unknown[]): void => sheet.write(replaced(answers, part, all));
    const numberAt = (name: Argument, field: number): unknown =>
      html`<label class="field"><span>${words.mention(name)}</span>${typedField(
        words.mention(name),
        own[field],
        (text) => write(fields.map((_, other) => (other === field ? text : (own[other] ?? "")))),
        "number",
      )}</label>`;
    const inputs = holdsSets
      ? ["S", "G"].map((name, side) =>
          boundaryFields(sheet, name, fields as Cell[][], sides[side] ?? [], (members) =>
            write(replaced(sides, side, members)),
          ),
        )
      : html`<div class="row" dir=${tables.length > 0 ? "ltr" : nothing}>${fields.map(numberAt)}</div>`;
    return html`<li><p>${sentence(words, question)} ${partMark(sheet, part)}</p>${inputs}</li>`;
  });
  return html`<p>${start ? sentence(words, start) : nothing}</p>${givenTables(words, tables)}
    <ol class="parts">${items}</ol>${holdsSets ? nothing : precisionHint(sheet)}`;
}

export const steps = defineKind(schema, {
  needsExperiment: true,
  followsLearning: true,
  read: (typed, { posed: { parts = [] }, words }) =>
    parts.map(({ fields }, part) => {
      const own = listOf(listOf(typed)[part]);
      return Array.isArray(fields[0]) ? own : fields.map((_, field) => numberOf(own[field], words));
    }),
  solutions: ({ posed: { parts, solution }, words }) => [
    Array.isArray(parts?.[0]?.fields[0]) ? solution : asTyped(solution, words),
  ],
  form: stepsForm,
});
