import { withDerivedCells } from "../document/derived-cells.ts";
import type { Experiment } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import type { Attempt } from "../document/progress.ts";
import { spelledOut } from "../engine/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import type { Ask, Posed, Reply, Request } from "../engine/protocol.ts";
import { Session } from "../engine/session.ts";
import { withWordsSplit } from "../engine/split-words.ts";
import { languageOfTag, languages, ownLanguageFor } from "../i18n/languages.ts";
import { localeOf } from "../i18n/packs.ts";
import { type Voice, Words } from "../i18n/words.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { type Exercise, kindOf } from "./exercise.ts";
import { type Marked, markedOf } from "./marked.ts";
import { Unanswered } from "./read-answer.ts";

/** Has the core pose and mark one exercise. The page, the teacher's page and `plainfit check` all use it. */
export class Examiner {
  readonly exercise: Exercise;
  readonly #engine: Engine;
  readonly #experiment: Experiment | undefined;

  constructor(engine: Engine, exercise: Exercise) {
    this.exercise = exercise;
    this.#engine = engine;
    this.#experiment = exercise.experiment && spelledOut(openExperiment(exercise.experiment).tidied);
  }

  async #ask<Kind extends Ask>(ask: Kind, request: object, decimals?: number): Promise<Reply<Kind>> {
    const exercise = {
      decimals,
      ...(kindOf(this.exercise).forCore?.(this.exercise) ?? this.exercise),
      experiment: this.#experiment && withWordsSplit(this.#experiment),
    };
    const session = new Session(this.#engine);
    return session.ask(ask, { ...request, exercise } as Request<Kind>).finally(() => session.close());
  }

  async pose(seed: number): Promise<Posed> {
    const { bulk: _, ...posed } = await this.#ask("pose", { seed });
    // The learner sees the author's own text, and not the words that it was split into.
    const experiment = this.exercise.variants ? posed.experiment : this.#experiment;
    return { ...posed, experiment: experiment && { ...experiment, table: withDerivedCells(experiment.table) } };
  }

  calls(seed: number, part?: number): Promise<Reply<"calls">> {
    return this.#ask("calls", { seed, part });
  }

  async mark(posed: Posed, seed: number, typed: unknown, voice: Voice, decimals?: number): Promise<Marked> {
    try {
      const words = new Words({ ...voice, experiment: posed.experiment ?? undefined });
      const kind = kindOf(this.exercise);
      const answer = await kind.read(typed, {
        exercise: this.exercise,
        posed,
        words,
        calls: (part) => this.calls(seed, part),
      });
      return markedOf(await this.#ask("mark", { seed, answer }, decimals), kind);
    } catch (error) {
      if (error instanceof Unanswered) return { verdict: "incomplete", score: 0, parts: [] };
      if (error instanceof Problem) return { verdict: "unreadable", score: 0, parts: [], remark: error };
      throw error;
    }
  }

  /** Reads it as it was read then, whatever packs there are now. */
  markAgain(posed: Posed, { seed, answer, language, decimalMark, decimals }: Attempt): Promise<Marked> {
    const code = languageOfTag(language) ?? "en";
    const pack = {
      version: 1 as const,
      decimalMark: decimalMark ?? languages[ownLanguageFor(code)].decimalMark,
      messages: {},
    };
    return this.mark(posed, seed, answer, { language: code, packs: [pack, ...localeOf(code).packs] }, decimals);
  }
}

export function verdictText({ verdict, remark, score }: Marked, words: Words): string {
  const headline = verdict === "incorrect" && score > 0 ? "partly" : verdict;
  return [words.say(`verdict.${headline}`), remark && words.tell(remark)].filter(Boolean).join(" ");
}
