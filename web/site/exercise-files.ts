import { groups } from "d3-array";
import { decodeFile } from "../document/decode.ts";
import { type LessonExercises, lessonsIn } from "../document/hand-in.ts";
import { checkBytes } from "../document/limits.ts";
import { Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";

export async function textOf(file: File): Promise<string> {
  checkBytes(file.size);
  return decodeFile(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** A page's exercises are read from its text; none of its scripts is run. */
function lessonsOnPage(text: string): LessonExercises[] {
  const page = new DOMParser().parseFromString(text, "text/html");
  const found = [...page.querySelectorAll<HTMLElement>("plainfit-exercise")].flatMap((element) => {
    const json = element.dataset.document ?? element.querySelector(":scope > script")?.textContent;
    return json ? [{ json, page: element.closest<HTMLElement>("[data-page]")?.dataset.page }] : [];
  });
  return groups(found, (each) => each.page).map(([name, own]) => ({
    page: name,
    titles: page.title ? [page.title] : [],
    exercises: own.map(({ json }) => parseJson(json)),
  }));
}

/** The exercises in an HTML or JSON file. Throws a Problem if there are none. */
export async function exercisesIn(file: File): Promise<LessonExercises[]> {
  const text = await textOf(file);
  const lessons = /^\s*[[{]/.test(text) ? lessonsIn(parseJson(text)) : lessonsOnPage(text);
  if (!lessons.some(({ exercises }) => exercises.length > 0))
    throw new Problem("problem.nothing-to-check", { path: { label: file.name } });
  return lessons;
}
