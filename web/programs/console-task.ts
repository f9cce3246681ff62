import { html, type TemplateResult } from "lit";
import type { Words } from "../i18n/words.ts";
import type { ProgramLanguage } from "./job.ts";

/** A program to edit and run. */
export interface ConsoleTask {
  words: Words;
  language: ProgramLanguage;
  source: string;
  /** What Reset puts back. */
  original: string;
  write(source: string): void;
  /** A call that Run makes after the program's own lines. */
  example?: { name: string; arguments: unknown[]; answer: unknown };
  /** The line at which marking met an error. */
  faultAt?: number | undefined;
  /** Whether to take the focus once the editor is there. */
  isWanted?: boolean;
}

/** The element is defined in elements/programs/console.ts. */
export const programConsole = (task: ConsoleTask): TemplateResult =>
  html`<plainfit-console .task=${task}></plainfit-console>`;
