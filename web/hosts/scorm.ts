/** SCORM 1.2, as far as a lesson needs it. */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSCommit(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

export const longestSuspendData = 4096;

function findApi(): Api | undefined {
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

export class Lms {
  readonly suspendData: string;
  readonly #api: Api;

  static find(): Lms | undefined {
    const api = findApi();
    return api && String(api.LMSInitialize("")) === "true" ? new Lms(api) : undefined;
  }

  private constructor(api: Api) {
    this.#api = api;
    this.suspendData = api.LMSGetValue("cmi.suspend_data");
    api.LMSSetValue("cmi.core.exit", "suspend");
  }

  /** `suspendData` is left as it is where none is given. False if the LMS did not take it all. */
  report(percent: number, isFinished: boolean, suspendData: string | undefined): boolean {
    const values = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.round(percent * 100) / 100),
      "cmi.core.lesson_status": isFinished ? "completed" : "incomplete",
      ...(suspendData !== undefined && { "cmi.suspend_data": suspendData }),
    };
    const answers = [
      ...Object.entries(values).map(([name, value]) => this.#api.LMSSetValue(name, value)),
      this.#api.LMSCommit(""),
    ];
    return answers.every((answer) => String(answer) === "true");
  }

  finish(): void {
    this.#api.LMSFinish("");
  }
}
