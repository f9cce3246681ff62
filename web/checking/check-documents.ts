import { createHash } from "node:crypto";
import { type Message, Problem } from "../document/message.ts";
import { remembered } from "../document/remembered.ts";
import { isSameJson } from "../document/same-json.ts";
import { connectHere } from "../engine/connect-here.ts";
import { Engine } from "../engine/engine.ts";
import { Session } from "../engine/session.ts";
import { withWordsSplit } from "../engine/split-words.ts";
import { auditExercise, missingLanguages } from "../exercises/audit.ts";
import { readExercise } from "../exercises/exercise.ts";
import { packFaults } from "../i18n/pack-faults.ts";
import { type Pack, readPack } from "../i18n/packs.ts";
import { awaitsPictures } from "../images/image-edits.ts";
import { attributeFaults } from "../state/permissions.ts";
import { openExperiment } from "../table/open-experiment.ts";

export interface Place {
  file: string;
  line?: number;
  /** The exercise or experiment within the file. */
  id?: string;
}

export function checkAttributes({ widget }: { widget?: Record<string, string | undefined> | undefined }): void {
  const [fault] = attributeFaults((name) => widget?.[name] ?? null);
  if (fault) throw new Problem(fault.code, fault.args);
}

const engine = new Engine(connectHere);

/** A preview checks the whole course after each change, and most of it is as it was. */
const mostRemembered = 1000;
const outcomes = new Map<string, Promise<unknown>>();

function once<Outcome>(document: unknown, work: () => Promise<Outcome>): Promise<Outcome> {
  const key = createHash("sha256").update(JSON.stringify(document)).digest("hex");
  if (outcomes.size > mostRemembered) outcomes.clear();
  return remembered(outcomes, key, work) as Promise<Outcome>;
}

const placed = ({ code, args }: Message, { file, line, id }: Place): Problem =>
  new Problem(code, { line, file, ...args, within: id });

/** Checks experiments and exercises, and gathers their faults with their places. */
export class DocumentChecker {
  /** Those that every text must be in. */
  languages: string[];
  /** In a course, a text that a language lacks is listed here, and is no fault. */
  untranslated: Problem[] | undefined;
  readonly engine = engine;
  readonly faults: Problem[] = [];
  readonly #counts = { experiments: 0, exercises: 0 };
  #packCount = 0;

  constructor(languages: string[] = []) {
    this.languages = languages;
  }

  /** The same fault is often met once for each language. */
  add(fault: Message, place: Place, list = this.faults): void {
    const problem = placed(fault, place);
    if (!list.some(({ code, args }) => code === problem.code && isSameJson(args, problem.args))) list.push(problem);
  }

  addUntranslated(gap: Message, place: Place): void {
    this.add(gap, place, this.untranslated);
  }

  /** Does something that may find a fault at a place. */
  async at<Outcome>(place: Place, action: () => Outcome | Promise<Outcome>): Promise<Outcome | undefined> {
    try {
      return await action();
    } catch (error) {
      const faults: unknown[] = error instanceof AggregateError ? error.errors : [error];
      if (!faults.every((fault) => fault instanceof Problem)) throw error;
      for (const fault of faults) this.add(fault, place);
      return undefined;
    }
  }

  /** All that can be asked about an experiment, with the experiment itself under `experiment`. */
  async factsOf(document: unknown): Promise<unknown> {
    const session = new Session(this.engine);
    const { tidied } = openExperiment(document);
    this.#counts.experiments++;
    checkAttributes(tidied);
    try {
      const { bulk: _, ...facts } = await once(document, () =>
        session.ask("facts", { experiment: withWordsSplit(tidied) }),
      );
      return { ...facts, experiment: tidied };
    } catch (error) {
      const isEmpty = tidied.table.rows.length === 0;
      if (isEmpty && error instanceof Problem && awaitsPictures(tidied, error)) return { experiment: tidied };
      throw error;
    } finally {
      session.close();
    }
  }

  /** Gives the pack if it can be read at all. */
  checkPack(data: () => unknown, place: Place): Promise<Pack | undefined> {
    this.#packCount++;
    return this.at(place, async () => {
      const pack = readPack(await data());
      for (const fault of packFaults(pack)) this.add(fault, place);
      return pack;
    });
  }

  /** `ids` are those already taken on the same page. */
  async check(document: unknown, place: Place, ids: Set<string>): Promise<void> {
    const { kind, id, prompt } = Object(document);
    const here = { ...place, ...(typeof id === "string" && { id }) };
    await this.at(here, async () => {
      if (kind === undefined && prompt === undefined) return void (await this.factsOf(document));
      const exercise = readExercise(document);
      this.#counts.exercises++;
      checkAttributes(exercise);
      if (ids.has(exercise.id)) this.add({ code: "problem.repeated-id", args: {} }, here);
      ids.add(exercise.id);
      for (const gap of missingLanguages(exercise, this.languages)) this.addUntranslated(gap, here);
      const fault = await once(exercise, () => auditExercise(this.engine, exercise));
      if (fault) this.add(fault, here);
    });
  }

  throwFaults(): void {
    if (this.faults.length > 0) throw new AggregateError(this.faults);
  }

  /** Throws all the faults, or gives what was checked. */
  finish(path: string): { problems: []; experiments: number; exercises: number; packs?: number } {
    this.throwFaults();
    if (this.#counts.experiments + this.#counts.exercises + this.#packCount === 0)
      throw new Problem("problem.nothing-to-check", { path: { label: path } });
    return { problems: [], ...this.#counts, ...(this.#packCount > 0 && { packs: this.#packCount }) };
  }
}
