import { html, nothing, type TemplateResult } from "lit";
import { missingParts } from "../parts/notices.ts";
import { mayImport } from "../state/permissions.ts";
import type { WidgetState } from "../state/widget-state.ts";
import type { PartName } from "../views/stage.ts";
import { checksPane } from "./checks/checks.ts";
import { Importer } from "./files/importer.ts";
import { type MenuHost, shareMenu } from "./files/menu.ts";
import { importPreview } from "./files/preview.ts";
import { Lagging } from "./lagging.ts";
import { controlsPane } from "./panes/controls.ts";
import { noticesPane, problemBox } from "./panes/notices.ts";
import { predictionPane } from "./panes/prediction.ts";
import { scoresPane } from "./panes/scores.ts";
import { stepsPane } from "./panes/steps.ts";
import { tablePane } from "./panes/table.ts";
import { toolbar } from "./panes/toolbar.ts";

function onKey(state: WidgetState, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On an Arabic or Cyrillic layout the key has another letter but the same place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  state.travel(letter === "y" || event.shiftKey ? "redo" : "undo");
}

/** A file that is dropped on a locked widget must not make the browser leave the page either. */
function onDrag(state: WidgetState, event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = mayImport(state) ? "copy" : "none";
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file && mayImport(state)) void state.memory(Importer).openFile(state, file);
}

/** A widget's panes in their places. */
export function layout(state: WidgetState, host: MenuHost): TemplateResult {
  const { view } = state;
  const pane = (name: PartName, draw: (state: WidgetState) => unknown): unknown => {
    const content = state.shows(name) ? state.memory(Lagging).pane(state, name, () => draw(state)) : nothing;
    return content === nothing ? nothing : html`<div class="pane ${name}-pane" part=${name}>${content}</div>`;
  };
  const diagrams = (): unknown => {
    const drawn = [view.editor?.(state) ?? nothing, ...((state.findings && view.diagrams?.(state)) ?? [])].filter(
      (diagram) => diagram !== nothing,
    );
    return drawn.length > 0 ? drawn : nothing;
  };
  const steps = pane("steps", stepsPane);
  const picture = (): unknown => {
    const { figure, notes } = view.picture(state);
    return html`<div class="figure ${state.shows("steps") ? "framed" : ""}">${figure}</div>${steps}<div class="notes">${notes}</div>`;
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
    state.shows("plot") ? pane("plot", picture) : steps,
    html`<div class="pane notices-pane">${noticesPane(state)}</div>`,
    isRich ? [prediction, scores] : nothing,
    checks,
  ];
  const isSplit = (isRich || table !== nothing) && (state.shows("plot") || state.shows("steps"));
  return html`<div class="bench ${isSplit ? "split" : ""} ${isRich ? "rich" : ""}" aria-busy=${state.isBusy} @keydown=${(event: KeyboardEvent) => onKey(state, event)}
    @dragover=${(event: DragEvent) => onDrag(state, event)} @drop=${(event: DragEvent) => onDrag(state, event)}>
    ${state.isBusy ? missingParts(state.words) : nothing}<div class="top">${pane("controls", controlsPane)}${pane("toolbar", toolbar)}</div>
    ${state.complaint ? problemBox(state.words, state.complaint) : nothing}${shareMenu(state, host)}${importPreview(state)}
    <div class="main">${main}</div>
    <div class="side">${side}</div>
    
  </div>`;
}
