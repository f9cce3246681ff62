import { html, type TemplateResult } from "lit";

const paths = {
  first: "M5 4v12M15 4l-7 6 7 6",
  back: "M13 4l-7 6 7 6",
  play: "M6 4l10 6-10 6z",
  pause: "M7 4v12M13 4v12",
  forward: "M7 4l7 6-7 6",
  last: "M15 4v12M5 4l7 6-7 6",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H9",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h3",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "M5 5l10 10M15 5L5 15",
  up: "M4 13l6-7 6 7",
  down: "M4 7l6 7 6-7",
  reset: "M4 10a6 6 0 102-4.5L4 7.5M4 3.5v4h4",
  open: "M3 16V4h5l2 2h6v3M3 16l2.5-7H18l-2.5 7z",
  share: "M10 13V3M6.5 6.5L10 3l3.5 3.5M4 11v6h12v-6",
  screen: "M3 8V3h5M17 8V3h-5M3 12v5h5M17 12v5h-5",
  lock: "M5 9h10v8H5zM7 9V6a3 3 0 016 0v3",
  dice: "M4 4h12v12H4zM7.5 7.5h.1M12.5 12.5h.1M12.5 7.5h.1M7.5 12.5h.1",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${paths[name]}></path></svg>`;
}
