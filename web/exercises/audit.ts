import { type Exercise, type Text, textKeys } from "../document/exercise.ts";
import { type Message, Problem } from "../document/message.ts";
import type { Engine } from "../engine/engine.ts";
import { Words } from "../i18n/words.ts";
import { Examiner, modelAnswer } from "./examiner.ts";

const variantsTried = 100;

function textsIn(data: unknown, path: string, isText: boolean): [path: string, text: Text][] {
  if (isText && !Array.isArray(data)) return [[path, data as Text]];
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, part]) =>
    ["experiment", "solution", "variants"].includes(key)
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

/** The first thing that would go wrong for a learner, if anything. */
export async function auditExercise(engine: Engine, exercise: Exercise): Promise<Message | undefined> {
  try {
    const examiner = new Examiner(engine, exercise);
    for (let seed = 1; seed <= (exercise.variants ? variantsTried : 1); seed++) {
      const posed = await examiner.pose(seed);
      if (posed.flaw) return posed.flaw;
      const words = new Words({ language: "en", experiment: posed.experiment ?? undefined });
      const { verdict, remark } = await examiner.mark(posed, seed, modelAnswer(posed, words), "en");
      if (verdict !== "correct")
        return {
          code: "problem.solution-fails",
          args: { seed, cause: remark ? { term: remark.code, args: remark.args } : "" },
        };
    }
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
