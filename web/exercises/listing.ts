import { html, nothing, type TemplateResult } from "lit";
import { languageOfCode, tokensOf } from "../programs/tokens.ts";

type Colour = (text: string) => unknown[];

/** With `draw`, its lines hold fields, and so it needs no stop for Tab of its own. */
export function listing(
  code: string,
  draw?: (line: string, number: number, coloured: Colour) => unknown,
): TemplateResult {
  const language = languageOfCode(code);
  const coloured: Colour = (piece) =>
    tokensOf(piece, language).map(({ text, kind }) =>
      kind === "plain" ? text : html`<span class=${kind}>${text}</span>`,
    );
  const lines = code
    .trimEnd()
    .split("\n")
    .map((line, index) => html`<div class="line">${draw ? draw(line, index + 1, coloured) : coloured(line)}</div>`);
  return html`<div class="listing" dir="ltr" tabindex=${draw ? nothing : 0}>${lines}</div>`;
}
