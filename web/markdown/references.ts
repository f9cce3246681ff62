import type { Env } from "markdown-it";
import { type Arguments, Problem } from "../document/message.ts";
/** What a lesson's text refers to. Each throws a Problem for something that it does not know. */
export interface References extends Env {
  /** Keeps one language's footnotes apart from another's on the same page. */
  docId: string;
  figure(figure: Figure): string;
  term(id: string, shown: string | undefined): string;
  /** Each gives the address to write in the page, for one that the author wrote. */
  image(address: string): string;
  link(address: string): string;
  media(address: string): string;
  say(key: string, args?: Arguments): string;
}

/** The renderer hands them on to each rule as its environment. */
export const referencesIn = (env: Env | undefined): References => env as References;

/** `{{experiment/pointer}}`, then perhaps `:2` for decimals, `:%` or `:rows`, then perhaps `= what the prose relies on`. */
export const figurePattern = /\{\{\s*([^\s/{}]+)(\/[^:={}]*?)\s*(?::(\d|%|rows))?\s*(?:=\s*([^{}]*?))?\s*\}\}/g;

export interface Figure {
  written: string;
  experiment: string;
  pointer: string;
  format: string | undefined;
  claim: string | undefined;
}

export function figureIn([written = "", experiment = "", pointer = "", format, claim]: string[]): Figure {
  return { written, experiment, pointer, format, claim };
}

export const unknownName = (name: string): Problem => new Problem("problem.course-unknown", { name: { label: name } });
