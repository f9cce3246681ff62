import { html, nothing, type TemplateResult } from "lit";
import { missingParts } from "../parts/notices.ts";
import type { WidgetState } from "../state/widget-state.ts";
import { printing } from "../ui/printing.ts";
import type { PartName } from "../views/stage.ts";
import { awaitsChecks, checksPane } from "./checks/checks.ts";
import { type MenuHost, shareMenu } from "./files/menu.ts";
import { importPreview } from "./files/preview.ts";
import { Lagging } from "./lagging.ts";
import { type Tab, tabbed } from "./pane-tabs.ts";
import { controlsPane } from "./panes/controls.ts";
import { noticesPane, problemBox } from "./panes/notices.ts";
import { predictionPane } from "./panes/prediction.ts";
import { scoresPane } from "./panes/scores.ts";
import { stepsPane } from "./panes/steps.ts";
import { tablePane } from "./panes/table.ts";
import { toolbar } from "./panes/toolbar.ts";
import { workStatus } from "./panes/work-status.ts";
import type { Presenter } from "./presenter.ts";
import { onFileDrag, onUndoKey } from "./shortcuts.ts";

export interface LayoutHost extends MenuHost {
  readonly isNarrow: boolean;
  /** Whether table, diagrams, scores and checks take turns. */
  readonly usesTabs?: boolean;
  readonly presenter?: Presenter;
}

interface Columns {
  main: unknown[];
  side: unknown[];
}

function pane(state: WidgetState, name: PartName, draw: (state: WidgetState) => unknown): unknown {
  const content = state.shows(name) ? state.memory(Lagging).pane(state, name, () => draw(state)) : nothing;
  return content === nothing ? nothing : html`<div class="pane ${name}-pane" part=${name}>${content}</div>`;
}

function someOf(parts: unknown[]): unknown {
  const drawn = parts.filter((part) => part !== nothing);
  return drawn.length > 0 ? drawn : nothing;
}

const diagramsOf = (state: WidgetState): unknown[] => (state.findings && state.view.diagrams?.(state)) ?? [];

/** `model` is a diagram that can be shown in the plot's place. */
function picture(
  state: WidgetState,
  steps: unknown,
  model: unknown = nothing,
  isFramed = state.shows("steps"),
): unknown {
  if (!state.shows("plot")) return steps;
  return pane(state, "plot", () => {
    const { figure, notes } = state.view.picture(state);
    const framed = tabbed(state, "frame", [
      { title: "pane-name.plot", content: figure },
      { title: "setting.model", content: model },
    ]);
    return html`<div class="figure ${isFramed ? "framed" : ""}">${framed}</div>${steps}
      <div class="notes">${notes}</div>`;
  });
}

const notices = (state: WidgetState): unknown => html`<div class="pane notices-pane">${noticesPane(state)}</div>`;

/** Everything is in sight. */
function spreadOut(state: WidgetState, isNarrow: boolean): Columns {
  const diagrams = pane(state, "diagrams", () => someOf([state.view.editor?.(state) ?? nothing, ...diagramsOf(state)]));
  const [checks, table] = [pane(state, "checks", checksPane), pane(state, "table", tablePane)];
  const answers = [pane(state, "prediction", predictionPane), pane(state, "scores", scoresPane)];
  const steps = pane(state, "steps", stepsPane);
  const mayHaveDiagrams = state.shows("diagrams") && (state.view.diagrams ?? state.view.editor) !== undefined;
  if (!isNarrow && table === nothing && !mayHaveDiagrams && state.shows("plot") && state.shows("steps"))
    return { main: [picture(state, nothing)], side: [steps, notices(state), answers, checks] };
  const first = [picture(state, steps), notices(state)];
  if (diagrams === nothing && table === nothing) return { main: [...first, answers, checks], side: [] };
  if (state.view.leadsWithDiagrams && mayHaveDiagrams && state.shows("plot"))
    return { main: [...first, table], side: [diagrams] };
  if (state.view.hasTallDiagrams && diagrams !== nothing && state.shows("plot"))
    return { main: [...first, answers, table, checks], side: [diagrams] };
  // A check that the author opens is what the widget is about.
  const [above, below] = state.attribute("check") === null ? [nothing, checks] : [checks, nothing];
  // With more beside the plot than the table, that side is long enough.
  const isLong = diagrams !== nothing || above !== nothing;
  return {
    main: [...first, isLong ? answers : nothing, below],
    side: [above, diagrams, table, isLong ? nothing : answers],
  };
}

/** The picture and the step are in sight, and the rest is one tap away. On a projector the steps go beside it. */
function inTabs(state: WidgetState, isNarrow: boolean): Columns {
  const diagrams = state.shows("diagrams") ? diagramsOf(state) : [];
  const [model = nothing] = state.view.drawsModel && state.shows("plot") ? diagrams.splice(0, 1) : [];
  const editor = state.shows("diagrams") ? (state.view.editor?.(state) ?? nothing) : nothing;
  const tabs: Tab[] = [
    { title: "pane.table", content: pane(state, "table", tablePane) },
    { title: "pane-name.diagrams", content: pane(state, "diagrams", () => someOf(diagrams)) },
    { title: "pane.scores", content: pane(state, "scores", scoresPane) },
    { title: "pane.checks", content: pane(state, "checks", checksPane) },
  ];
  const first = state.attribute("check")
    ? "pane.checks"
    : state.view.leadsWithDiagrams
      ? "pane-name.diagrams"
      : state.attribute("score")
        ? "pane.scores"
        : undefined;
  const steps = pane(state, "steps", stepsPane);
  const rest = [
    notices(state),
    editor,
    pane(state, "prediction", predictionPane),
    html`<div class="tabbed">${tabbed(state, "panes", tabs, first)}</div>`,
  ];
  return isNarrow || !state.shows("plot")
    ? { main: [picture(state, steps, model), rest], side: [] }
    : { main: [picture(state, nothing, model, true)], side: [steps, rest] };
}

/** A widget's panes in their places. */
export function layout(state: WidgetState, host: LayoutHost): TemplateResult {
  const { presenter } = host;
  const { main, side } = host.usesTabs
    ? inTabs(state, host.isNarrow)
    : spreadOut(state, host.isNarrow || printing.isOn);
  const isSplit = side.length > 0 && (state.shows("plot") || state.shows("steps"));
  const isEven = side[0] !== nothing || side[1] !== nothing || state.experiment.table.columns.length > 3;
  return html`<div class="bench ${isSplit ? "split" : ""} ${isEven ? "even" : ""} ${host.usesTabs ? "in-tabs" : ""}"
    aria-busy=${state.isBusy || awaitsChecks(state)}
    @keydown=${(event: KeyboardEvent) => onUndoKey(state, event)}
    @dragover=${(event: DragEvent) => onFileDrag(state, event)} @drop=${(event: DragEvent) => onFileDrag(state, event)}>
    ${state.isBusy ? missingParts(state.words) : nothing}
    <div class="top">${pane(state, "controls", controlsPane)}${pane(state, "toolbar", () =>
      toolbar(state, presenter),
    )}</div>
    ${
      state.complaint ? problemBox(state.words, state.complaint) : nothing
    }${presenter?.isOn ? nothing : shareMenu(state, host)}${importPreview(state)}
    <div class="main">${main}${
      presenter?.isOn ? html`<p class="hint shortcuts">${state.words.say("present.keys")}</p>` : nothing
    }</div>
    <div class="side">${side}</div>
  </div>${workStatus(state)}`;
}
