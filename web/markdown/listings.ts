import { escapeHtml } from "../hosts/embedding.ts";
import type { ProgramLanguage } from "../programs/job.ts";
import { languageOfCode, tokensOf } from "../programs/tokens.ts";

export function listingHtml(code: string, language: ProgramLanguage): string {
  const coloured = (line: string): string =>
    tokensOf(line, language)
      .map(({ text, kind }) =>
        kind === "plain" ? escapeHtml(text) : `<span class="${kind}">${escapeHtml(text)}</span>`,
      )
      .join("");
  return `<pre class="listing" dir="ltr" tabindex="0"><code>${code
    .trimEnd()
    .split("\n")
    .map((line) => `<span class="line">${coloured(line)}\n</span>`)
    .join("")}</code></pre>`;
}

/** By a file's ending or a fence's first word. */
export const programLanguageOf = (name: string): ProgramLanguage | undefined =>
  /(^|\.)py(thon)?$/i.test(name) ? "python" : /(^|\.)(m?js|javascript)$/i.test(name) ? "javascript" : undefined;

/** In a language that we have, it can be edited and run. `id` names the learner's work on it. */
export function programHtml(code: string, language: ProgramLanguage | undefined, id?: string): string {
  const listing = listingHtml(code, language ?? languageOfCode(code));
  return language
    ? `<plainfit-program language="${language}"${id ? ` id="${escapeHtml(id)}"` : ""}>${listing}</plainfit-program>`
    : listing;
}
