import { html } from "lit";
import * as v from "valibot";
import { cellSchema } from "../../document/experiment.ts";
import { checkbox } from "../../ui/fields.ts";
import { schemaOf } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listOf, Unanswered } from "../read-answer.ts";
import { type AnswerSheet, listIn } from "../sheet.ts";

const schema = schemaOf("rows", { ask: v.string(), hypothesis: v.optional(v.array(cellSchema)) });
type Own = v.InferOutput<typeof schema>;

/** An empty list is the answer "no rows", which has a box of its own. */
function toggledRow(draft: unknown, row: number): number[] | undefined {
  const picked = listIn<number>(draft);
  const toggled = picked.includes(row) ? picked.filter((other) => other !== row) : [...picked, row];
  return toggled.length > 0 ? toggled : undefined;
}

const mostListed = 200;

function rowsForm({ words, posed, draft, write }: AnswerSheet<Own>): unknown {
  const picked = listIn<number>(draft);
  const rows = [...(posed.experiment?.table.rows.keys() ?? [])];
  const listed = rows.length <= mostListed ? rows : picked;
  return html`<div class="row picks" role="group" aria-label=${words.say("exercise.pick")}>
      ${listed.map((row) =>
        checkbox(words.say("plot.row", { row: { row } }), picked.includes(row), () => write(toggledRow(draft, row))),
      )}
      ${checkbox(words.say("exercise.no-rows"), Array.isArray(draft) && draft.length === 0, (isOn) =>
        write(isOn ? [] : undefined),
      )}
    </div><p class="hint">${words.say("exercise.pick")}</p>`;
}

export const rows = defineKind(schema, {
  read(picked) {
    if (picked === undefined) throw new Unanswered();
    return listOf(picked);
  },
  form: rowsForm,
  toggleRow: toggledRow,
});
