import { html, type TemplateResult } from "lit";
import { classColourCount } from "./palette.ts";

// Seven shapes against eight colours, so that 56 classes all look different. Each is about 10 units across.
const outlines = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M0-6.2L6 4.4H-6z",
  "M-4.4-4.4h8.8v8.8h-8.8z",
  "M0-6.2L6.2 0 0 6.2-6.2 0z",
  "M0 6.2L6-4.4H-6z",
  "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
  "M0-7l2 4.4 4.7.4-3.5 3.3 1 4.7L0 3.4l-4.2 2.4 1-4.7-3.5-3.3 4.7-.4z",
];

const paths: Path2D[] = [];

export function shapeOf(index: number): Path2D {
  const which = index % outlines.length;
  paths[which] ??= new Path2D(outlines[which]);
  return paths[which];
}

export const classColourVariable = (index: number): string => `var(--class-${(index % classColourCount) + 1})`;

/** A class's mark, for legends and tables. */
export function swatch(
  index: number,
  look: "solid" | "hollow" | "dotted" = "solid",
  colour = classColourVariable(index),
): TemplateResult {
  return html`<svg class="swatch ${look}" viewBox="-8 -8 16 16" aria-hidden="true" .style=${`color:${colour}`}>
    <path d=${outlines[index % outlines.length] ?? ""}></path><circle r="1.6"></circle>
  </svg>`;
}
