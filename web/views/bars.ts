import { html, nothing, type TemplateResult } from "lit";

export interface Bar {
  name: string;
  /** Its length, from 0 to 1. */
  share: number;
  colour: string;
  note: unknown;
  isLit?: boolean;
}

/** A table of words with a bar each, which a screen reader can read as it is. */
export function bars(all: Bar[]): TemplateResult | typeof nothing {
  if (all.length === 0) return nothing;
  return html`<table class="bars"><tbody>${all.map(
    ({
      name,
      share,
      colour,
      note,
      isLit,
    }) => html`<tr class=${isLit ? "lit" : ""}><th scope="row"><bdi>${name}</bdi></th>
      <td class="track"><i .style=${`width:${100 * share}%;background:${colour}`}></i></td><td>${note}</td></tr>`,
  )}</tbody></table>`;
}
