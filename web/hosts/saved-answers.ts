import * as v from "valibot";
import { checkShape } from "../document/check-shape.ts";
import { type Message, Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { type ExerciseRecord, migrated, progressSchema, recordsSchema } from "../document/progress.ts";
import { keysIn, type Store, unreadable } from "../document/saved-work.ts";
import { standalone } from "./embedding.ts";

const savedSchema = v.strictObject({
  version: v.literal(1),
  exercises: recordsSchema,
  /** The highest that a course system has been sent. */
  score: v.optional(v.number()),
});
export type Saved = Omit<v.InferOutput<typeof savedSchema>, "version">;

interface Place {
  page: string;
  address: string;
  id: string;
  /** A course system's name for the learner. */
  student: string | undefined;
}

/** Release 0.1 had a key for each version of each exercise, and named a standalone one by its address or its content. */
const firstKey = /^plainfit:(\[".*","exercise .*"\]):([^:]+):(\d+)$/s;
const firstSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), savedAt: v.number(), work: progressSchema }),
);

const keyStart = "plainfit:answers:";

/** The answers to each lesson of a course that has been worked on in this browser, outside a course system. */
export function answersToCourse(store: () => Store, course: string): ExerciseRecord[] {
  try {
    return keysIn(store())
      .sort()
      .flatMap((key) => {
        const [page = "", student] = key.startsWith(keyStart)
          ? (JSON.parse(key.slice(keyStart.length)) as string[])
          : [];
        if (!page.startsWith(`${course}/`) || student) return [];
        const { exercises } = new SavedAnswers(store, { page, address: "", id: "", student: undefined }).read();
        const isTouched = exercises.some(({ progress }) => progress.allTries > 0 || progress.draft !== undefined);
        return isTouched ? exercises.map((record) => ({ ...record, page })) : [];
      });
  } catch {
    // Where storage is refused, nothing was kept.
    return [];
  }
}

/** One page's answers in the browser's storage, which all its tabs share. It never writes over what it cannot read. */
export class SavedAnswers {
  trouble: Message | undefined;
  readonly key: string;
  readonly #store: () => Store;
  readonly #isOwn: (page: string, id: string) => boolean;

  /** Even asking for the storage throws where it is refused. */
  constructor(store: () => Store, { page, address, id, student }: Place) {
    const isAlone = page === standalone;
    this.#store = store;
    this.key = keyStart + JSON.stringify([isAlone ? `${page}/${id}` : page, student]);
    this.#isOwn = (oldPage, oldId) =>
      student === undefined &&
      (isAlone ? oldId === id && (oldPage === address || oldPage.startsWith("embed ")) : oldPage === page);
  }

  read(): Saved {
    try {
      const text = this.#store().getItem(this.key);
      const saved = text === null ? { exercises: [] } : checkShape(savedSchema, parseJson(text));
      if (this.trouble?.code !== "saving.refused") this.trouble = undefined;
      return saved;
    } catch (error) {
      if (error instanceof Problem) this.trouble = unreadable(error);
      return { exercises: [] };
    }
  }

  write({ exercises, score }: Saved): void {
    if (this.trouble && this.trouble.code !== "saving.refused") return;
    try {
      this.#store().setItem(this.key, JSON.stringify({ version: 1, exercises, score }));
      this.trouble = undefined;
    } catch {
      this.trouble = { code: "saving.refused", args: {} };
    }
  }

  #firstKeys(): { key: string; id: string; logic: string; twin: number }[] {
    return keysIn(this.#store()).flatMap((key) => {
      const [, place = "[]", logic = "", twin] = firstKey.exec(key) ?? [];
      const [page, name = ""] = JSON.parse(place) as string[];
      const id = name.slice("exercise ".length);
      return page !== undefined && this.#isOwn(page, id) ? [{ key, id, logic, twin: Number(twin) }] : [];
    });
  }

  /** What release 0.1 has saved for an id, on any version. `twin` counts the exercises that were wholly alike. */
  firstRecords(id: string): { record: ExerciseRecord; twin: number }[] {
    try {
      return this.#firstKeys().flatMap(({ key, id: own, logic, twin }) => {
        const { success, output } = v.safeParse(firstSchema, own === id && this.#store().getItem(key));
        return success ? [{ record: migrated({ id, logic, progress: output.work }, output.savedAt), twin }] : [];
      });
    } catch {
      return [];
    }
  }

  /** Removes what is saved, even if it is damaged. */
  remove(): void {
    if (this.trouble?.code === "saving.newer") return;
    try {
      for (const { key } of [this, ...this.#firstKeys()]) this.#store().removeItem(key);
    } catch {
      // Where storage is refused, nothing was kept.
    }
  }
}
