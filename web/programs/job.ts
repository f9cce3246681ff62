// What is asked of a learner's program, and what comes back. Expected answers never go where the program runs.

export const programLanguages = ["python", "javascript"] as const;
export type ProgramLanguage = (typeof programLanguages)[number];

export const programLimits = { seconds: 6, printed: 10_000, source: 20_000 };

export interface Job {
  language: ProgramLanguage;
  source: string;
  /** The function to call, once with each list of arguments. With none, the program is only run. */
  name?: string | undefined;
  calls?: unknown[][] | undefined;
  /** Whether to go on, unheard, once it has printed all that it may. */
  ignoresOutput?: boolean;
}

export interface Failure {
  /** Such as "NameError". */
  type: string;
  message: string;
  line?: number | undefined;
}

/** `value` holds only numbers, texts, flags and lists; anything else is null. `shown` is as the language writes it. */
export type Returned = { value: unknown; shown: string } | { failure: Failure };

export interface Ran {
  /** `syntax`: it never began. `failure`: it broke off before any call. `no-function`: it has none of that name. */
  end: "done" | "syntax" | "failure" | "no-function" | "too-slow" | "too-much-output";
  failure?: Failure | undefined;
  returned: Returned[];
}

export type Outcome = Ran & { printed: string };
