import * as v from "valibot";
import { applyChanges, changesBetween } from "./changes.ts";
import { checkShape } from "./check-shape.ts";
import { largeWork } from "./large-work.ts";
import { type Message, Problem } from "./message.ts";
import { parseJson } from "./parse-json.ts";

/** What the browser keeps for one element: the learner's `work`, which each kind of element shapes in its own way. */
const recordSchema = v.strictObject({
  version: v.literal(1),
  savedAt: v.number(),
  position: v.number(),
  work: v.unknown(),
  /** The work is then in large-work.ts's store, and `work` holds what has changed since it was put there. */
  isLarge: v.optional(v.boolean()),
});
type SavedRecord = v.InferOutput<typeof recordSchema>;

/** In characters. Longer work would crowd the rest of the site out of local storage. */
const longestSmallWork = 500_000;

const mostChangesBeside = 100;

async function largeWorkAt(key: string): Promise<unknown> {
  const text = await largeWork.read(key).catch(() => undefined);
  if (text === undefined) throw new Problem("saving.damaged");
  return JSON.parse(text);
}

const withChanges = (large: unknown, { work }: SavedRecord): unknown => applyChanges(large, Object(work));

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export const keysIn = (store: Store): string[] =>
  Array.from({ length: store.length }, (_, index) => store.key(index) ?? "");

/** What to tell a learner whose saved work has this fault. */
export const unreadable = ({ code, args }: Problem): Message => ({
  code: code === "problem.newer-version" ? "saving.newer" : "saving.damaged",
  args,
});

/** The keys that elements on this page are using. */
const claimed = new Set<string>();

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
export class SavedWork {
  /** Why nothing is being saved, if so. */
  trouble: Message | undefined;
  readonly key: string;
  readonly #store: () => Store;
  readonly #place: Place;
  #seen: string | null = null;
  /** What is in large-work.ts's store, if anything. */
  #large: unknown;
  /** Large work that is being read or written. */
  #pending: Promise<void> | undefined;

  /** Even asking for the storage throws where it is refused. */
  constructor(store: () => Store, place: Place) {
    this.#store = store;
    this.#place = place;
    let twin = 0;
    const keyOf = (): string => `${this.#prefix}${place.origin}:${twin}`;
    while (claimed.has(keyOf())) twin++;
    this.key = keyOf();
    this.claim();
  }

  get #prefix(): string {
    return `plainfit:${JSON.stringify([this.#place.page, this.#place.id])}:`;
  }

  get isBusy(): boolean {
    return this.#pending !== undefined;
  }

  get settled(): Promise<void> {
    return this.#pending?.then(() => this.settled) ?? Promise.resolve();
  }

  claim(): void {
    claimed.add(this.key);
  }

  /** Lets another element have this place. */
  release(): void {
    claimed.delete(this.key);
  }

  #await(task: Promise<unknown>, onFailure: (error: unknown) => void): void {
    this.#pending = task.catch(onFailure).then(() => {
      this.#pending = undefined;
    });
  }

  #onUnreadable = (error: unknown): void => {
    if (error instanceof Problem) this.trouble = unreadable(error);
  };

  #onRefused = (): void => {
    this.trouble = { code: "saving.refused", args: {} };
  };

  /** Hands saved work to `take`: at once, unless it is large. `take` throws a Problem if it cannot read it. */
  load(take: (work: unknown) => void): void {
    this.trouble = this.#large = undefined;
    try {
      this.#seen = this.#store().getItem(this.key);
      if (this.#seen === null) return;
      const record = checkShape(recordSchema, parseJson(this.#seen));
      const takeLarge = (large: unknown): void => {
        this.#large = large;
        take(withChanges(large, record));
      };
      if (record.isLarge) this.#await(largeWorkAt(this.key).then(takeLarge), this.#onUnreadable);
      else take(record.work);
    } catch (error) {
      this.#onUnreadable(error);
    }
  }

  /** Notices a change by another tab. */
  check(): void {
    try {
      if (this.#store().getItem(this.key) !== this.#seen) this.trouble = { code: "saving.other-tab", args: {} };
    } catch {
      // What cannot be read cannot be written either, and that is told when it is tried.
    }
  }

  #write(content: Pick<SavedRecord, "work" | "isLarge">): void {
    const record: SavedRecord = { version: 1, savedAt: Date.now(), position: this.#place.position, ...content };
    const text = JSON.stringify(record);
    this.#store().setItem(this.key, text);
    this.#seen = text;
  }

  /** False if it is too long for local storage. */
  #writeSmall(content: Pick<SavedRecord, "work" | "isLarge">): boolean {
    if (JSON.stringify(content).length > longestSmallWork) return false;
    try {
      this.#write(content);
    } catch {
      return false;
    }
    return true;
  }

  /** A page that is being left cannot wait for IndexedDB, so a few changes to large work go to local storage. */
  #put(work: unknown): void {
    const changes = this.#large && changesBetween(this.#large, work);
    const areFew = changes && Object.keys(changes).length <= mostChangesBeside;
    if (areFew && this.#writeSmall({ work: changes, isLarge: true })) return;
    const hadLarge = this.#large !== undefined;
    this.#large = undefined;
    if (this.#writeSmall({ work })) {
      if (hadLarge) this.#await(largeWork.remove(this.key), () => undefined);
      return;
    }
    const writing = largeWork.write(this.key, JSON.stringify(work)).then(() => {
      this.#write({ work: {}, isLarge: true });
      this.#large = work;
    });
    this.#await(writing, this.#onRefused);
  }

  /** `overrule` is the learner's own choice to replace another tab's work or a damaged record. */
  save(workNow: () => unknown, overrule = false): void {
    if (this.#pending) {
      void this.#pending.then(() => this.save(workNow, overrule));
      return;
    }
    if (this.trouble?.code === "saving.refused" || (overrule && this.trouble?.code !== "saving.newer"))
      this.trouble = undefined;
    if (!overrule && !this.trouble) this.check();
    // Another tab may have replaced what the changes would be counted from.
    if (overrule) this.#large = undefined;
    if (!this.trouble) this.#put(workNow());
  }

  /** Removes the work on every version of this element. */
  clear(): void {
    try {
      const store = this.#store();
      for (const key of keysIn(store).filter((each) => each.startsWith(this.#prefix))) {
        largeWork.remove(key).catch(() => undefined);
        store.removeItem(key);
      }
    } catch {
      // Where storage is refused, nothing was kept.
    }
  }

  /** A way to read the latest work on another version of this element, if there is any. */
  earlier(): (() => Promise<unknown>) | undefined {
    try {
      const store = this.#store();
      const [latest] = keysIn(store)
        .filter((key) => key.startsWith(this.#prefix) && !claimed.has(key))
        .flatMap((key) => {
          const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), recordSchema), store.getItem(key));
          return success && (this.#place.id !== "" || output.position === this.#place.position)
            ? [{ key, ...output }]
            : [];
        })
        .sort((a, b) => b.savedAt - a.savedAt);
      return (
        latest && (async () => (latest.isLarge ? withChanges(await largeWorkAt(latest.key), latest) : latest.work))
      );
    } catch {
      return undefined;
    }
  }
}
