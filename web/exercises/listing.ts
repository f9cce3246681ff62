import { html, nothing, type TemplateResult } from "lit";
import { pythonTokens } from "./python-tokens.ts";

export const coloured = (line: string): unknown[] =>
  pythonTokens(line).map(({ text, kind }) => (kind === "plain" ? text : html`<span class=${kind}>${text}</span>`));

export function listing(code: string, draw: (line: string, number: number) => unknown = coloured): TemplateResult {
  const lines = code
    .trimEnd()
    .split("\n")
    .map((line, index) => html`<div class="line">${draw(line, index + 1)}</div>`);
  return html`<div class="listing" dir="ltr" tabindex=${draw === coloured ? 0 : nothing}>${lines}</div>`;
}
