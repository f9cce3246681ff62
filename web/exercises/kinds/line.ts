import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { count, schemaOf } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listing } from "../listing.ts";
import { listOf } from "../read-answer.ts";
import { type AnswerSheet, partMark } from "../sheet.ts";

const schema = schemaOf("line", { code: v.string(), line: count });
type Own = v.InferOutput<typeof schema>;

function lineForm(sheet: AnswerSheet<Own>): unknown {
  const { words, exercise, draft, write } = sheet;
  const [chosen] = [draft].flat();
  const choosable = (line: string, number: number, coloured: (text: string) => unknown): unknown =>
    line.trim() === ""
      ? " "
      : html`<label><input type="radio" name="answer" .checked=${live(chosen === number)}
        @change=${() => write([number])} />${coloured(line)}</label>${
          chosen === number ? partMark(sheet, 0) : nothing
        }`;
  return html`<div role="radiogroup"
    aria-label=${words.say("exercise.answer")}>${listing(exercise.code, choosable)}</div>`;
}

export const line = defineKind(schema, { read: listOf, form: lineForm, showsCode: true });
