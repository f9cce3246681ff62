import { html, nothing } from "lit";
import * as v from "valibot";
import { runProgram } from "#runner";
import { type Message, Problem } from "../../document/message.ts";
import type { Facts } from "../../engine/protocol.ts";
import { programConsole } from "../../programs/console-task.ts";
import { endMessage, failureMessage } from "../../programs/explain.ts";
import { type Job, type ProgramLanguage, programLanguages, programLimits } from "../../programs/job.ts";
import { button } from "../../ui/fields.ts";
import { atLeast, schemaOf, variantsSchema } from "../common.ts";
import { type Answering, defineKind } from "../kind.ts";
import { listing } from "../listing.ts";
import { failedTrialIn, programFindings } from "../program-findings.ts";
import { Unanswered } from "../read-answer.ts";
import type { AnswerSheet } from "../sheet.ts";

const language = v.picklist(programLanguages);
/** One text, or one for each language that is offered. */
const code = v.union([
  v.string(),
  v.strictObject({ python: v.optional(v.string()), javascript: v.optional(v.string()) }),
]);

const schema = schemaOf("program", {
  language: v.union([language, atLeast(1, language)]),
  ask: v.union([v.string(), atLeast(1, v.string())]),
  function: v.pipe(v.string(), v.regex(/^[A-Za-z_]\w*$/)),
  arguments: atLeast(1, v.string()),
  starter: v.optional(code),
  solution: code,
  /** Places that the hidden trials draw as the author says. */
  trials: v.optional(variantsSchema),
});
type Own = v.InferOutput<typeof schema>;

/** The language that is chosen, and what has been written in each. */
const draftSchema = v.object({ language, python: v.optional(v.string()), javascript: v.optional(v.string()) });
type Draft = v.InferOutput<typeof draftSchema>;

const names: Record<ProgramLanguage, string> = { python: "Python", javascript: "JavaScript" };

const languagesOf = (exercise: Own): ProgramLanguage[] => [exercise.language].flat();
const codeIn = (written: Own["starter"], chosen: ProgramLanguage): string | undefined =>
  typeof written === "string" ? written : written?.[chosen];

/** A query and a table's rows go by those words, and anything else by the last name in its pointer. */
export function signatureOf(
  { function: name, arguments: pointers }: Pick<Own, "function" | "arguments">,
  chosen: ProgramLanguage,
): string {
  const nameOf = (pointer: string): string =>
    /^\/queries\/\d+$/.test(pointer) ? "query" : pointer.replace(/^.*\/(?=\D)/, "").replace(/\W/g, "");
  const head = `${name}(${pointers.map(nameOf).join(", ")})`;
  return chosen === "python" ? `def ${head}:\n    ...\n` : `function ${head} {\n  \n}\n`;
}

const starterOf = (exercise: Own, chosen: ProgramLanguage): string =>
  codeIn(exercise.starter, chosen) ?? signatureOf(exercise, chosen);

function draftIn(given: unknown, exercise: Own): Draft {
  const offered = languagesOf(exercise);
  const [first = "python"] = offered;
  if (typeof given === "string") return { language: first, [first]: given };
  const { success, output } = v.safeParse(draftSchema, given);
  return success
    ? { ...output, language: offered.includes(output.language) ? output.language : first }
    : { language: first };
}

async function answersOf(given: unknown, { exercise, calls }: Answering<Own>): Promise<unknown> {
  const draft = draftIn(given, exercise);
  const source = draft[draft.language] ?? "";
  if (["", starterOf(exercise, draft.language).trim()].includes(source.trim())) throw new Unanswered();
  if (source.length > programLimits.source) throw new Problem("program.too-long", { max: programLimits.source });
  const job: Job = {
    language: draft.language,
    source,
    name: exercise.function,
    calls: (await calls()).calls,
    ignoresOutput: true,
  };
  const outcome = await runProgram(job);
  if (outcome.end === "too-slow") return { isTooSlow: true };
  const fault = endMessage(outcome, job);
  if (fault) throw new Problem(fault.code, fault.args);
  return { returned: job.calls?.map((_, call) => outcome.returned[call] ?? {}) };
}

function programForm(sheet: AnswerSheet<Own>): unknown {
  const { words, exercise, posed, marked, write } = sheet;
  const draft = draftIn(sheet.draft, exercise);
  const chosen = draft.language;
  const offered = languagesOf(exercise);
  const tabs = offered.map((each) =>
    button({ label: names[each], pressed: each === chosen, press: () => write({ ...draft, language: each }) }),
  );
  const original = starterOf(exercise, chosen);
  const source = draft[chosen] ?? original;
  const editor = programConsole({
    words,
    language: chosen,
    source,
    original,
    write: (typed) => write({ ...draft, [chosen]: typed }),
    example: posed.example && { name: exercise.function, ...posed.example },
    faultAt: Number(marked?.remark?.args.line) || undefined,
  });
  return html`${offered.length > 1 ? html`<div class="tabs">${tabs}</div>` : nothing}${editor}`;
}

function findingsOn(sheet: AnswerSheet<Own>): unknown {
  const { exercise } = sheet;
  const draft = draftIn(sheet.draft, exercise);
  return programFindings(
    sheet,
    { language: draft.language, source: draft[draft.language] ?? "", name: exercise.function },
    exercise,
  );
}

function remarkOn(facts: Facts): Message | undefined {
  const returned = failedTrialIn(facts)?.returned;
  if (returned && "failure" in returned) return failureMessage(returned.failure);
  return facts.count === undefined
    ? undefined
    : { code: "program.trials", args: { failed: Number(facts.failed), count: Number(facts.count) } };
}

export const program = defineKind(schema, {
  needsExperiment: true,
  runsProgram: true,
  check(exercise) {
    const lacking = languagesOf(exercise).find((each) => !codeIn(exercise.solution, each));
    if (lacking) throw new Problem("problem.missing-key", { path: `solution.${lacking}` });
  },
  emptied: (draft, exercise) => ({ language: draftIn(draft, exercise).language }),
  read: answersOf,
  remark: remarkOn,
  solutions: ({ exercise }) =>
    languagesOf(exercise).map((each) => ({ language: each, [each]: codeIn(exercise.solution, each) })),
  form: programForm,
  findings: findingsOn,
  solutionForm: ({ exercise, draft }) => listing(codeIn(exercise.solution, draftIn(draft, exercise).language) ?? ""),
  forTeacher(given, exercise) {
    const draft = draftIn(given, exercise);
    return [{ text: draft[draft.language] ?? "", isCode: true }];
  },
});
