import { sum } from "d3-array";
import { html, nothing } from "lit";
import * as v from "valibot";
import { Problem } from "../../document/message.ts";
import { replaced } from "../../document/row-edits.ts";
import type { Posed, Report } from "../../engine/protocol.ts";
import { sentence } from "../../ui/fields.ts";
import { atLeast, schemaOf } from "../common.ts";
import { type Answering, defineKind, rightDraftsOf, sharesOf, solutionFormOf } from "../kind.ts";
import { listing } from "../listing.ts";
import { markedOf } from "../marked.ts";
import { listOf, Unanswered } from "../read-answer.ts";
import { type AnswerSheet, type Asked, authored, listIn } from "../sheet.ts";
import { type Single, singleKindOf, singleKinds } from "./singles.ts";

/** What belongs to the whole question. */
const ofWhole = ["$schema", "version", "id", "experiment", "variants", "attempts", "hints", "widget", "live"] as const;

const partSchema = v.variant(
  "kind",
  Object.values(singleKinds).map(({ schema }) => v.omit(schema as typeof singleKinds.card.schema, ofWhole)),
);

const schema = schemaOf("parts", { parts: v.pipe(atLeast(1, partSchema), v.maxLength(20)) });
type Own = v.InferOutput<typeof schema>;

/** Each as an exercise of its own kind. */
export const partsOf = ({ parts, version, id, experiment, widget, live, decimals, tolerance }: Own): Single[] =>
  parts.map(
    (part) =>
      ({
        version,
        id,
        experiment,
        widget,
        live,
        ...(part.decimals === undefined && part.tolerance === undefined && { decimals, tolerance }),
        ...part,
      }) as Single,
  );

export const posedPart = ({ each, experiment }: Posed, part: number): Posed => ({ ...each?.[part], experiment });

const askedParts = <Whole extends Asked<Own>>(whole: Whole) =>
  partsOf(whole.exercise).map((exercise, part) => ({ ...whole, exercise, posed: posedPart(whole.posed, part) }));

/** For the core: null for a part with no answer yet, and else a list that holds the answer. */
async function readParts(draft: unknown, whole: Answering<Own>): Promise<unknown> {
  const answers: unknown[] = [];
  for (const [part, asked] of askedParts(whole).entries()) {
    const { read, draftOf, editing, form } = singleKindOf(asked.exercise);
    const typed = listOf(draft)[part] ?? undefined;
    try {
      // A card has nothing to fill in, and steps to put in order stand in some order already.
      const isTried = typed !== undefined || (!editing && (!form || draftOf));
      answers.push(
        isTried
          ? [await read(draftOf ? draftOf(typed, asked.posed) : typed, { ...asked, calls: () => whole.calls(part) })]
          : null,
      );
    } catch (error) {
      if (error instanceof Unanswered) answers.push(null);
      else if (error instanceof Problem)
        throw new Problem("parts.fault", {
          ...error.args,
          number: part + 1,
          cause: { term: error.code, args: error.args },
        });
      else throw error;
    }
  }
  return answers;
}

function partSheets(whole: AnswerSheet<Own>): AnswerSheet<Single>[] {
  const drafts = whole.exercise.parts.map((_, part) => listIn(whole.draft)[part] ?? null);
  const reports = listIn<Report>(whole.marked?.facts?.each);
  return askedParts(whole).map((sheet, part) => ({
    ...sheet,
    draft: drafts[part] ?? undefined,
    marked: reports[part] && markedOf(reports[part], singleKindOf(sheet.exercise)),
    write: (draft) => whole.write(replaced(drafts, part, draft ?? null)),
  }));
}

function partsForm(whole: AnswerSheet<Own>): unknown {
  const { words, isOver } = whole;
  const items = partSheets(whole).map((sheet, part) => {
    const { exercise, marked } = sheet;
    const kind = singleKindOf(exercise);
    const verdict =
      marked && !kind.turnedBy
        ? html`<p class="verdict ${marked.verdict}">${words.say(marked.verdict === "incomplete" ? "parts.open" : `verdict.${marked.verdict}`)}
          ${marked.remark ? sentence(words, marked.remark) : nothing}</p>`
        : nothing;
    // A form for each, so that their radio buttons are apart.
    return html`<li><form class="answering" @submit=${(event: Event) => event.preventDefault()}>
      <p>${authored(sheet, exercise.prompt)}</p>
      ${
        exercise.code !== undefined && !kind.showsCode ? listing(exercise.code) : nothing
      }${whole.widgetOfPart?.(part)}${kind.form?.(sheet)}${verdict}${kind.findings?.(sheet)}
      ${
        isOver && kind.turnedBy === "written.compare"
          ? html`<div class="solution"><b>${words.say("written.model")}</b>${solutionFormOf(kind, sheet)}</div>`
          : nothing
      }
      ${
        isOver && exercise.explanation ? html`<p class="reason">${authored(sheet, exercise.explanation)}</p>` : nothing
      }</form></li>`;
  });
  return html`<ol class="parts">${items}</ol>`;
}

function partsSolution(whole: AnswerSheet<Own>): unknown {
  const items = partSheets(whole).map(
    (sheet) =>
      html`<li>${
        singleKindOf(sheet.exercise).turnedBy ? "\u2014" : solutionFormOf(singleKindOf(sheet.exercise), sheet)
      }</li>`,
  );
  return html`<ol class="parts">${items}</ol>`;
}

export const parts = defineKind(schema, {
  shares(exercise) {
    const each = partsOf(exercise).map((part) => sharesOf(singleKindOf(part), part));
    const [marked, byTeacher] = [sum(each, (part) => part.marked), sum(each, (part) => part.byTeacher)];
    const scale = (exercise.points ?? marked + byTeacher) / (marked + byTeacher || 1);
    return { marked: marked * scale, byTeacher: byTeacher * scale };
  },
  forCore: (exercise) => ({
    ...exercise,
    parts: partsOf(exercise).map((part) => ({
      ...part,
      experiment: undefined,
      points: sharesOf(singleKindOf(part), part).marked,
    })),
  }),
  pickedTexts: (exercise) => partsOf(exercise).flatMap((part) => singleKindOf(part).pickedTexts?.(part) ?? []),
  emptied: (draft, exercise) =>
    partsOf(exercise).map((part, place) => singleKindOf(part).emptied?.(listOf(draft)[place], part) ?? null),
  read: readParts,
  tellsByPart: true,
  solutions(whole) {
    const each = askedParts(whole).map((asked) => rightDraftsOf(singleKindOf(asked.exercise), asked));
    return [0, -1]
      .slice(0, Math.max(...each.map(({ length }) => length)))
      .map((place) => each.map((drafts) => drafts.at(place)));
  },
  form: partsForm,
  solutionForm: partsSolution,
  forTeacher: (draft, exercise) =>
    partsOf(exercise).flatMap((part, place) => singleKindOf(part).forTeacher?.(listOf(draft)[place], part) ?? []),
});
