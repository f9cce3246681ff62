import { sum } from "d3-array";
import * as v from "valibot";
import { checkShape } from "../document/check-shape.ts";
import { documentIn, fragmentFor, linkIn } from "../document/link.ts";
import { type Message, Problem } from "../document/message.ts";
import { type HandIn, type Progress, progressSchema, trimmed } from "../document/progress.ts";
import { Lms, longestSuspendData } from "./scorm.ts";

export interface Entry {
  id: string;
  sitting: { readonly logic: string; readonly progress: Progress; readonly earned: number; readonly points: number };
  resume(progress: Progress): void;
  /** The origin of the page around this frame, if the author wants it told. */
  postTo: string | undefined;
}

const suspendedSchema = v.strictObject({
  version: v.literal(1),
  exercises: v.array(v.strictObject({ id: v.string(), logic: v.string(), progress: progressSchema })),
});
type Records = HandIn["exercises"];

/** Packs as much as fits an LMS: first without older attempts, then without drafts. No answer is ever cut short. */
export function suspendData(exercises: Records): string | undefined {
  const packings = [
    (progress: Progress) => progress,
    (progress: Progress) => trimmed(progress, 1),
    (progress: Progress) => ({ ...trimmed(progress, 1), draft: undefined }),
  ];
  return packings
    .map((pack) =>
      fragmentFor({
        version: 1,
        exercises: exercises.map((record) => ({ ...record, progress: pack(record.progress) })),
      }),
    )
    .find(({ length }) => length <= longestSuspendData);
}

export function suspendedIn(data: string): Records {
  const link = linkIn(data);
  return link ? checkShape(suspendedSchema, documentIn(link)).exercises : [];
}

/** The page's exercises together, and everyone who is to hear of their score. */
class Gradebook extends EventTarget {
  trouble: Message | undefined;
  readonly #entries = new Map<Element, Entry>();
  #link: { lms: Lms | undefined; suspended: Records; isReadable: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #told = "";

  get #lms() {
    if (this.#link) return this.#link;
    const lms = Lms.find();
    this.#link = { lms, suspended: [], isReadable: true };
    try {
      this.#link.suspended = suspendedIn(lms?.suspendData ?? "");
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#link.isReadable = false;
      this.trouble = {
        code: error.code === "problem.newer-version" ? "saving.newer" : "saving.damaged",
        args: error.args,
      };
    }
    addEventListener("pagehide", ({ persisted }) => {
      if (this.#timer !== undefined) this.#report();
      if (!persisted) lms?.finish();
    });
    return this.#link;
  }

  get hasLms(): boolean {
    return this.#lms.lms !== undefined;
  }

  get total(): { earned: number; points: number } {
    const all = [...this.#entries.values()];
    return { earned: sum(all, ({ sitting }) => sitting.earned), points: sum(all, ({ sitting }) => sitting.points) };
  }

  get #records(): Records {
    return [...this.#entries.values()].map(({ id, sitting: { logic, progress } }) => ({ id, logic, progress }));
  }

  enter(element: Element, entry: Entry): void {
    const saved = this.#lms.suspended.find(({ id, logic }) => id === entry.id && logic === entry.sitting.logic);
    if (saved) entry.resume(saved.progress);
    this.#entries.set(element, entry);
    this.changed();
  }

  leave(element: Element): void {
    if (this.#entries.delete(element)) this.dispatchEvent(new Event("change"));
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#report(), 200);
  }

  handIn(name: string): HandIn {
    return {
      version: 1,
      kind: "hand-in",
      name,
      page: document.title,
      savedAt: new Date().toISOString(),
      exercises: this.#records,
    };
  }

  #report(): void {
    this.#timer = undefined;
    const entries = [...this.#entries.values()];
    const { earned, points } = this.total;
    const link = this.#lms;
    if (link.lms && link.isReadable) {
      const records = this.#records;
      link.suspended = [...records, ...link.suspended.filter((old) => !records.some(({ id }) => id === old.id))];
      const data = suspendData(link.suspended);
      const isFinished = entries.every(({ sitting }) => sitting.points === 0 || sitting.progress.allTries > 0);
      const isTaken = link.lms.report(points > 0 ? (100 * earned) / points : 0, isFinished, data);
      this.trouble = isTaken && data ? undefined : { code: "total.lms-refused", args: {} };
      this.dispatchEvent(new Event("change"));
    }
    const detail = {
      type: "plainfit-score",
      earned,
      points,
      exercises: entries.map(({ id, sitting }) => ({ id, earned: sitting.earned, points: sitting.points })),
    };
    if (JSON.stringify(detail) === this.#told) return;
    this.#told = JSON.stringify(detail);
    document.dispatchEvent(new CustomEvent("plainfit-score", { detail, bubbles: true }));
    for (const origin of new Set(entries.map(({ postTo }) => postTo))) {
      // Never "*": any page could frame the lesson and listen.
      if (origin && /^https?:\/\/[\w.:[\]-]+\/?$/.test(origin) && parent !== window) parent.postMessage(detail, origin);
    }
  }
}

export const gradebook = new Gradebook();
