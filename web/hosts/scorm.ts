/** SCORM 1.2, as far as a lesson needs it. */
export interface Api {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSCommit(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** SCORM allows 4,096 characters, and sending again needs one. */
export const longestSuspendData = 4095;

/** What the LMS is to hold. What is left out stays as it is. */
export interface Standing {
  score: number | undefined;
  isCompleted: boolean;
  suspendData: string | undefined;
}

const [scoreName, statusName, dataName] = ["cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"];

export function findApi(): Api | undefined {
  for (const first of [window, window.opener as Window | null]) {
    for (let frame = first; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        const api = (frame as { API?: Partial<Api> }).API;
        if (typeof api?.LMSInitialize === "function") return api as Api;
      } catch {
        // A frame of another origin cannot be looked into, but its parent still may.
      }
    }
  }
  return undefined;
}

function asTimespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

const inHundredths = (score: number): number => Math.round(score * 100) / 100;

/** One launch of a lesson in a course system. */
export class Lms {
  readonly student: string;
  /** `review` and `browse` are not graded, and neither is a normal launch with no credit. */
  readonly mode: string;
  readonly isGraded: boolean;
  /** What it held at the launch. */
  readonly first: Standing;
  readonly #api: Api;
  readonly #startedAt = Date.now();
  /** What has been set since the launch. */
  readonly #values = new Map<string, string>();

  static launch(api: Api | undefined): Lms | undefined {
    return api && String(api.LMSInitialize("")) === "true" ? new Lms(api) : undefined;
  }

  private constructor(api: Api) {
    const get = (name: string): string => String(api.LMSGetValue(name) ?? "");
    this.#api = api;
    this.student = get("cmi.core.student_id");
    this.mode = get("cmi.core.lesson_mode") || "normal";
    this.isGraded = this.mode === "normal" && get("cmi.core.credit") !== "no-credit";
    const score = Number.parseFloat(get(scoreName));
    this.first = {
      score: Number.isNaN(score) ? undefined : inHundredths(score),
      isCompleted: ["completed", "passed", "failed"].includes(get(statusName)),
      suspendData: get(dataName),
    };
  }

  #commit(values: Iterable<[string, string]>): boolean {
    const time = asTimespan(Date.now() - this.#startedAt);
    const all = [
      ...values,
      ...(this.isGraded ? Object.entries({ "cmi.core.exit": "suspend", "cmi.core.session_time": time }) : []),
    ];
    const answers = [...all.map(([name, value]) => this.#api.LMSSetValue(name, value)), this.#api.LMSCommit("")];
    return answers.every((answer) => String(answer) === "true");
  }

  /** Never lowers the score, and never takes "completed" back. False if the LMS says that it did not take it all. */
  report({ score, isCompleted, suspendData }: Standing): boolean {
    const values = this.#values;
    if (score !== undefined && inHundredths(score) > Number(values.get(scoreName) ?? this.first.score ?? -1))
      values
        .set("cmi.core.score.min", "0")
        .set("cmi.core.score.max", "100")
        .set(scoreName, String(inHundredths(score)));
    if (!this.first.isCompleted && values.get(statusName) !== "completed")
      values.set(statusName, isCompleted ? "completed" : "incomplete");
    if (suspendData !== undefined && suspendData !== (values.get(dataName) ?? this.first.suspendData))
      values.set(dataName, suspendData);
    return this.#commit(values);
  }

  /**
   * Moodle says "true" when a request has failed, and afterwards sends only values that have changed. So each is changed
   * by a hair and then changed back. While the page is being left the two requests may arrive in either order, so the
   * status, which has no harmless other value, is then spared.
   */
  sendAgain(isLeaving: boolean): boolean {
    const nudges: Record<string, (value: string) => string> = {
      [scoreName]: (value) => (Number(value) + (Number(value) < 100 ? 1e-4 : -1e-4)).toFixed(4),
      [statusName]: (value) => (isLeaving ? value : "incomplete"),
      [dataName]: (value) => `${value}.`,
    };
    this.#commit([...this.#values].map(([name, value]) => [name, nudges[name]?.(value) ?? value]));
    return this.#commit(this.#values);
  }

  finish(): void {
    if (this.isGraded) this.#commit([]);
    this.#api.LMSFinish("");
  }
}
