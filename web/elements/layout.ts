import { html, nothing, type TemplateResult } from "lit";
import type { PartName } from "../views/stage.ts";
import { viewOf } from "../views/views.ts";
import type { Bench } from "./bench.ts";
import { checksPane } from "./checks/checks.ts";
import { Importer, mayImport } from "./files/importer.ts";
import { shareMenu } from "./files/menu.ts";
import { importPreview } from "./files/preview.ts";
import { Lagging } from "./lagging.ts";
import { controlsPane } from "./panes/controls.ts";
import { noticesPane, problemBox } from "./panes/notices.ts";
import { predictionPane } from "./panes/prediction.ts";
import { scoresPane } from "./panes/scores.ts";
import { stepsPane } from "./panes/steps.ts";
import { tablePane } from "./panes/table.ts";
import { toolbar } from "./panes/toolbar.ts";

function onKey(bench: Bench, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On an Arabic or Cyrillic layout the key has another letter but the same place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  bench.travel(letter === "y" || event.shiftKey ? "redo" : "undo");
}

/** A file that is dropped on a locked widget must not make the browser leave the page either. */
function onDrag(bench: Bench, event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = mayImport(bench) ? "copy" : "none";
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file && mayImport(bench)) void bench.memory(Importer).openFile(bench, file);
}

/** A widget's panes in their places. */
export function layout(bench: Bench): TemplateResult {
  const view = viewOf(bench);
  const pane = (name: PartName, draw: (bench: Bench) => unknown): unknown => {
    const content = bench.shows(name) ? bench.memory(Lagging).pane(bench, name, () => draw(bench)) : nothing;
    return content === nothing ? nothing : html`<div class="pane ${name}-pane" part=${name}>${content}</div>`;
  };
  const diagrams = (): unknown => {
    const drawn = [view.editor?.(bench) ?? nothing, ...((bench.findings && view.diagrams?.(bench)) ?? [])].filter(
      (diagram) => diagram !== nothing,
    );
    return drawn.length > 0 ? drawn : nothing;
  };
  const [beside, table] = [pane("diagrams", diagrams), pane("table", tablePane)];
  const [prediction, scores, checks] = [
    pane("prediction", predictionPane),
    pane("scores", scoresPane),
    pane("checks", checksPane),
  ];
  // With diagrams beside the plot, that side is long enough.
  const isRich = beside !== nothing;
  const side = [beside, table, isRich ? nothing : [prediction, scores]];
  const main = [
    pane("plot", view.picture),
    html`<div class="pane notices-pane">${noticesPane(bench)}</div>`,
    pane("steps", () => stepsPane(bench)),
    isRich ? [prediction, scores] : nothing,
    checks,
  ];
  const isSplit = (isRich || table !== nothing) && (bench.shows("plot") || bench.shows("steps"));
  return html`<div class="bench ${isSplit ? "split" : ""} ${isRich ? "rich" : ""}" aria-busy=${bench.isBusy} @keydown=${(event: KeyboardEvent) => onKey(bench, event)}
    @dragover=${(event: DragEvent) => onDrag(bench, event)} @drop=${(event: DragEvent) => onDrag(bench, event)}>
    <div class="top">${pane("controls", controlsPane)}${pane("toolbar", toolbar)}</div>
    ${bench.complaint ? problemBox(bench.words, bench.complaint) : nothing}${shareMenu(bench)}${importPreview(bench)}
    <div class="main">${main}</div>
    <div class="side">${side}</div>
    
  </div>`;
}
