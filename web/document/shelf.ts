import * as v from "valibot";
import { checkShape } from "./check-shape.ts";
import { type Message, Problem } from "./message.ts";
import { parseJson } from "./parse-json.ts";

/** What the browser keeps for one element: the learner's `work`, which each kind of element shapes in its own way. */
const recordSchema = v.strictObject({
  version: v.literal(1),
  savedAt: v.number(),
  position: v.number(),
  work: v.unknown(),
});
export type SavedRecord = v.InferOutput<typeof recordSchema>;

export type Store = Pick<Storage, "getItem" | "setItem" | "key" | "length">;

/** The keys that elements on this page are using. */
const claimed = new Set<string>();

/** FNV-1a, twice. It only has to tell versions of a document apart. */
export function fingerprint(data: unknown): string {
  const text = JSON.stringify(data) ?? "";
  let [first, second] = [0x811c9dc5, text.length];
  for (let place = 0; place < text.length; place++) {
    first = Math.imul(first ^ text.charCodeAt(place), 0x01000193);
    second = Math.imul(second ^ first, 0x01000193) ^ (second >>> 15);
  }
  return [first, second].map((part) => (part >>> 0).toString(36)).join("-");
}

export interface Place {
  page: string;
  /** The element's id, or "". */
  id: string;
  /** Its place among the page's elements of its kind, by which one with no id is matched to its earlier versions. */
  position: number;
  /** The fingerprint of what the author gave. Each version has a record of its own, so none overwrites another. */
  origin: string;
}

/** One element's place in the browser's storage. It never writes over what it has not read. */
export class Shelf {
  /** Why nothing is being saved, if so. */
  trouble: Message | undefined;
  readonly key: string;
  readonly #store: () => Store;
  readonly #place: Place;
  #seen: string | null = null;

  /** Even asking for the storage throws where it is refused. */
  constructor(store: () => Store, place: Place) {
    this.#store = store;
    this.#place = place;
    let twin = 0;
    const keyOf = (): string => `${this.#prefix}${place.origin}:${twin}`;
    while (claimed.has(keyOf())) twin++;
    this.key = keyOf();
    claimed.add(this.key);
  }

  get #prefix(): string {
    return `plainfit:${JSON.stringify([this.#place.page, this.#place.id])}:`;
  }

  /** Lets another element have this place. */
  release(): void {
    claimed.delete(this.key);
  }

  /** `read` turns the saved work into what the caller needs, and throws a Problem if it cannot. */
  load<Work>(read: (work: unknown) => Work): Work | undefined {
    this.trouble = undefined;
    try {
      this.#seen = this.#store().getItem(this.key);
      return this.#seen === null ? undefined : read(checkShape(recordSchema, parseJson(this.#seen)).work);
    } catch (error) {
      const isNewer = error instanceof Problem && error.code === "problem.newer-version";
      if (error instanceof Problem)
        this.trouble = { code: isNewer ? "saving.newer" : "saving.damaged", args: error.args };
      return undefined;
    }
  }

  /** Notices a change by another tab. */
  check(): void {
    if (this.#store().getItem(this.key) !== this.#seen) this.trouble = { code: "saving.other-tab", args: {} };
  }

  /** `overrule` is the learner's own choice to replace another tab's work or a damaged record. */
  save(work: unknown, overrule = false): void {
    try {
      if (this.trouble?.code === "saving.refused" || (overrule && this.trouble?.code !== "saving.newer"))
        this.trouble = undefined;
      if (!overrule && !this.trouble) this.check();
      if (this.trouble) return;
      const text = JSON.stringify({
        version: 1,
        savedAt: Date.now(),
        position: this.#place.position,
        work,
      } satisfies SavedRecord);
      this.#store().setItem(this.key, text);
      this.#seen = text;
    } catch {
      this.trouble = { code: "saving.refused", args: {} };
    }
  }

  /** Work on other versions of this element, newest first. */
  earlier(): SavedRecord[] {
    try {
      const store = this.#store();
      return Array.from({ length: store.length }, (_, index) => store.key(index) ?? "")
        .filter((key) => key.startsWith(this.#prefix) && !claimed.has(key))
        .map((key) => v.safeParse(v.pipe(v.string(), v.parseJson(), recordSchema), store.getItem(key)))
        .flatMap(({ success, output }) =>
          success && (this.#place.id !== "" || output.position === this.#place.position) ? [output] : [],
        )
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }
}
