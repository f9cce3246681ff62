import { readExercise } from "../document/exercise.ts";
import { type Message, Problem } from "../document/message.ts";
import { connectHere } from "../engine/connect-here.ts";
import { Engine } from "../engine/engine.ts";
import type { Result } from "../engine/protocol.ts";
import { Session } from "../engine/session.ts";
import { auditExercise, missingLanguages } from "../exercises/audit.ts";
import { openExperiment } from "../table/open-experiment.ts";

export interface Place {
  file: string;
  line?: number;
  /** The exercise or experiment within the file. */
  id?: string;
}

/** Checks experiments and exercises, and gathers their faults with their places. */
export class DocumentChecker {
  /** Those that every text must be in. */
  languages: string[];
  readonly engine = new Engine(connectHere);
  readonly #faults: Problem[] = [];
  readonly #counts = { experiments: 0, exercises: 0 };

  constructor(languages: string[] = []) {
    this.languages = languages;
  }

  add({ code, args }: Message, { file, line, id }: Place): void {
    this.#faults.push(new Problem(code, { line, ...args, file, within: id }));
  }

  /** Does something that may find a fault at a place. */
  async at<Outcome>(place: Place, action: () => Outcome | Promise<Outcome>): Promise<Outcome | undefined> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.add(error, place);
      return undefined;
    }
  }

  async resultOf(document: unknown): Promise<Result> {
    const session = new Session(this.engine);
    this.#counts.experiments++;
    await session.load(openExperiment(document).tidied);
    await session.ask("train", {});
    return (await session.ask("scene", {}).finally(() => session.close())).result;
  }

  /** `ids` are those already taken on the same page. */
  async check(document: unknown, place: Place, ids: Set<string>): Promise<void> {
    const { kind, id, prompt } = (document ?? {}) as { kind?: unknown; id?: unknown; prompt?: unknown };
    const here = { ...place, ...(typeof id === "string" && { id }) };
    await this.at(here, async () => {
      if (kind === undefined && prompt === undefined) return void (await this.resultOf(document));
      const exercise = readExercise(document);
      this.#counts.exercises++;
      if (ids.has(exercise.id)) this.add({ code: "problem.repeated-id", args: {} }, here);
      ids.add(exercise.id);
      const faults = [...missingLanguages(exercise, this.languages), await auditExercise(this.engine, exercise)];
      for (const fault of faults) if (fault) this.add(fault, here);
    });
  }

  /** Throws all the faults, or gives what was checked. */
  finish(path: string): { problems: []; experiments: number; exercises: number } {
    if (this.#faults.length > 0) throw new AggregateError(this.#faults);
    if (this.#counts.experiments + this.#counts.exercises === 0) throw new Problem("problem.nothing-to-check", { path: { label: path } });
    return { problems: [], ...this.#counts };
  }
}
