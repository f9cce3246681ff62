import { valueAt } from "../document/changes.ts";
import { type Message, Problem } from "../document/message.ts";
import { models } from "../engine/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import type { Posed } from "../engine/protocol.ts";
import { type LanguageCode, languageCodes } from "../i18n/languages.ts";
import { readingsOf, withLatinDigits } from "../i18n/read-number.ts";
import { Words } from "../i18n/words.ts";
import { placeholder, type Text, textKeys } from "./common.ts";
import { Examiner } from "./examiner.ts";
import type { Exercise } from "./exercise.ts";
import { hasProgram, kindOf, posedIn, questionsIn } from "./exercise.ts";
import { rightDraftsOf } from "./kind.ts";
import { isOwnPicture, piecesOf } from "./markup.ts";

const variantsTried = 100;
/** Each has two dozen trials or more. */
const programSeedsTried = 3;

function textsIn(data: unknown, path: string, isText: boolean): [path: string, text: Text][] {
  if (isText && !Array.isArray(data)) return [[path, data as Text]];
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, part]) =>
    ["experiment", "solution", "variants", "trials"].includes(key)
      ? []
      : textsIn(part, path ? `${path}.${key}` : key, isText || textKeys.includes(key)),
  );
}

/** Every text must be in each language that any is in, and in those that are `wanted`. */
export function missingLanguages(exercise: Exercise, wanted: string[] = []): Message[] {
  const texts = textsIn(exercise, "", false).filter(([, text]) => typeof text === "object");
  const languages = [...new Set([...wanted, ...texts.flatMap(([, text]) => Object.keys(text))])];
  return texts.flatMap(([path, text]) => {
    const lacking = languages.filter((language) => !Object.hasOwn(text as object, language));
    return lacking.length > 0
      ? [{ code: "problem.missing-language", args: { path: { label: path }, languages: lacking } }]
      : [];
  });
}

const wordingsOf = (text: Text): string[] => (typeof text === "string" ? [text] : Object.values(text));

function numbersIn(text: string): number[] {
  const written = withLatinDigits(text.replace(placeholder, "")).match(/\d+(?:[.,\u066b]\d+)*/g) ?? [];
  return written.flatMap((number) => Object.values(readingsOf(number))).filter((number) => number !== undefined);
}

/** A prompt that writes out a number which the variants change, and does not refer to it. */
function fixedNumber({ variants = [], experiment, prompt }: Exercise): Message | undefined {
  const settings = Object.entries(experiment?.model?.params ?? {})
    .filter(([name]) => !variants.some(({ at }) => at === `/model/params/${name}`))
    .map(([, value]) => value);
  for (const text of wordingsOf(prompt)) {
    const referred = [...text.matchAll(placeholder)].map(([, pointer = ""]) => pointer);
    for (const { at } of variants) {
      if (referred.some((pointer) => `${at}/`.startsWith(`${pointer}/`) || pointer.startsWith(`${at}/`))) continue;
      const varied = [valueAt(experiment, at)].flat();
      const place = varied.findIndex(
        (own) => typeof own === "number" && !settings.includes(own) && numbersIn(text).includes(Math.abs(own)),
      );
      const pointer = Array.isArray(valueAt(experiment, at)) ? `${at}/${place}` : at;
      if (place >= 0)
        return {
          code: "problem.fixed-number",
          args: { value: { label: varied[place] }, path: { label: `{${pointer}}` } },
        };
    }
  }
  return undefined;
}

function unseenPart({ prompt, experiment, widget }: Exercise): Message | undefined {
  const prompts = wordingsOf(prompt);
  if (prompts.length === 0 || prompts.some((text) => text.trim() === ""))
    return { code: "problem.empty-prompt", args: {} };
  const model = models.find(({ name }) => name === experiment?.model?.name);
  // What the learner would have set by hand stands in a form among the diagrams.
  const hasForm =
    model?.byHand &&
    model.parameters.some(({ name, kind }) => kind === "structure" && Array.isArray(experiment?.model?.params?.[name]));
  const hidesRules = hasForm && /\bdiagrams\b/.test(widget?.hide ?? "");
  return hidesRules ? { code: "problem.hidden-rules", args: {} } : undefined;
}

/** A formula that cannot be read, or a picture from another site, would be shown as it is written. */
async function faultyMarkup(exercise: Exercise): Promise<Message | undefined> {
  for (const { kind, text, address = "" } of textsIn(exercise, "", false).flatMap(([, each]) =>
    wordingsOf(each).flatMap(piecesOf),
  )) {
    if (kind === "picture" && !isOwnPicture(address))
      return { code: "problem.foreign-picture", args: { path: { label: address } } };
    const cause =
      (kind === "math" || kind === "display") &&
      (await import("./tex-part.ts")).faultIn(text.replace(placeholder, "{1}"));
    if (cause) return { code: "problem.course-formula", args: { value: { label: text }, cause } };
  }
  return undefined;
}

/** It would be shown as it is written. In code, such braces may well be meant. */
function strayPlaceholder(exercise: Exercise, { experiment }: Posed): Message | undefined {
  const [written] =
    textsIn(exercise, "", false)
      .flatMap(([, text]) => wordingsOf(text).flatMap(piecesOf))
      .flatMap(({ kind, text }) => (kind === "code" ? [] : [...text.matchAll(placeholder)]))
      .find(([, pointer = ""]) => pointer !== "/" && valueAt(experiment, pointer) === undefined) ?? [];
  return written === undefined ? undefined : { code: "problem.stray-placeholder", args: { path: { label: written } } };
}

/** Types each solution as it is shown. */
async function failingSolution(
  examiner: Examiner,
  posed: Posed,
  seed: number,
  language: LanguageCode,
): Promise<Message | undefined> {
  const words = new Words({ language, experiment: posed.experiment ?? undefined });
  const { exercise } = examiner;
  for (const draft of rightDraftsOf(kindOf(exercise), { exercise, posed, words })) {
    const { verdict, remark } = await examiner.mark(posed, seed, draft, { language });
    const cause = remark ? { term: remark.code, args: remark.args } : "";
    if (verdict !== "correct") return { code: "problem.solution-fails", args: { seed, cause } };
  }
  return undefined;
}

async function flawOfTrials(examiner: Examiner, seed: number): Promise<Message | undefined> {
  for (const [part, question] of questionsIn(examiner.exercise).entries()) {
    const flaw = kindOf(question).runsProgram && (await examiner.calls(seed, part)).flaw;
    if (flaw) return flaw;
  }
  return undefined;
}

async function unfairVariant(examiner: Examiner): Promise<Message | undefined> {
  const { exercise } = examiner;

  const count = hasProgram(exercise) ? programSeedsTried : exercise.variants ? variantsTried : 1;
  let takingZero = 0;
  for (let seed = 1; seed <= count; seed++) {
    const posed = await examiner.pose(seed);
    const fault =
      posed.flaw ??
      strayPlaceholder(exercise, posed) ??
      (await flawOfTrials(examiner, seed)) ??
      (await failingSolution(examiner, posed, seed, languageCodes[(seed - 1) % languageCodes.length] ?? "en"));
    if (fault) return fault;
    if (posedIn(exercise, posed).some(({ takesZero }) => takesZero)) takingZero++;
  }
  // Among many variants, one may well come out near 0 by chance.
  return takingZero > count / 10 ? { code: "problem.takes-zero", args: {} } : undefined;
}

/** The first thing that would go wrong for a learner, if anything. */
export async function auditExercise(engine: Engine, exercise: Exercise): Promise<Message | undefined> {
  try {
    return (
      unseenPart(exercise) ??
      questionsIn(exercise).map(unseenPart).find(Boolean) ??
      fixedNumber(exercise) ??
      (await faultyMarkup(exercise)) ??
      (await unfairVariant(new Examiner(engine, exercise)))
    );
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
