import { html, nothing, type TemplateResult } from "lit";
import type { Argument } from "../../document/message.ts";
import { rampGradient } from "../../plot/palette.ts";
import { swatch } from "../../plot/shapes.ts";
import { choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import { fixedLineKeys } from "../fixed-lines.ts";
import { hasRowsFor } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";
import type { Colouring } from "./colouring.ts";
import type { Dimension } from "./dimension.ts";
import { Brush } from "./editing.ts";
import { axisOptions, heldPosition, type Layout, Viewport } from "./viewport.ts";

const mostClassesListed = 16;

export const mayAddPoints = (stage: Stage): boolean => stage.may("plot") && stage.may("rows");

function classKeys(stage: Stage, target: Dimension, isBrush: boolean): unknown[] {
  const brush = stage.memory(Brush);
  return (target.labels ?? []).slice(0, mostClassesListed).map((label, index) => {
    const content = html`${swatch(index)}${stage.words.label(label)}`;
    if (!isBrush) return html`<span class="key">${content}</span>`;
    const choose = (): void => {
      brush.cell = label;
      stage.update();
    };
    return html`<button type="button" class="key" aria-pressed=${brush.for(stage, target) === label} @click=${choose}
      title=${stage.words.say("plot.add-class", { class: { label } })}>${content}</button>`;
  });
}

function rampKey(stage: Stage, target: Dimension, [min, max]: Colouring["ends"], addsPoints: boolean): TemplateResult {
  const { words } = stage;
  const brush = stage.memory(Brush);
  const set = (value: number): void => {
    brush.cell = value;
    stage.update();
  };
  const label = words.say("plot.new-value", { column: { column: target.name } });
  return html`<span class="key">${words.label(target.name)}
      <span class="key" dir="ltr">${words.amount(min, target.name)}<i class="ramp"
        .style=${`background:${rampGradient}`}></i>${words.amount(max, target.name)}</span>
    </span>
    ${addsPoints ? numberField({ words, label, value: brush.for(stage, target), set }) : nothing}`;
}

export function legend(
  stage: Stage,
  { target, y, hasFirstAxes }: Pick<Layout, "target" | "y" | "hasFirstAxes">,
  colouring: Colouring,
  addsPoints = mayAddPoints(stage),
): TemplateResult {
  const { words, findings } = stage;
  const metrics = findings?.scene.result.metrics ?? {};
  const roleKey = (role: "validation" | "test", look: "dotted" | "hollow"): unknown =>
    hasRowsFor(stage, role)
      ? html`<span class="key">${swatch(0, look, "var(--faint)")}${words.say(`role.${role}`)}</span>`
      : nothing;
  const hasMisses = Object.values(metrics).some((scores) => (scores.accuracy ?? 1) < 1) && y.ofRows.length <= 400;
  return html`<div class="legend">
    ${target?.labels ? classKeys(stage, target, addsPoints && y.feature >= 0) : nothing}
    ${target && colouring.kind === "ramp" ? rampKey(stage, target, colouring.ends, addsPoints) : nothing}
    ${hasFirstAxes ? fixedLineKeys(stage) : nothing}${roleKey("validation", "dotted")}${roleKey("test", "hollow")}
    ${hasMisses ? html`<span class="key"><i class="ring"></i>${words.say("plot.wrong")}</span>` : nothing}
  </div>`;
}

export function heldCaption(stage: Stage, { others }: Layout): string {
  if (others.length === 0 || !stage.findings?.overview.predicts) return "";
  const values = others.map((other): Argument => {
    const position = heldPosition(stage, other);
    const value = other.labels ? { label: other.cellAt(position) } : { amount: position, unit: other.name };
    return { formula: [{ column: other.name }, "=", value] };
  });
  return stage.words.say("plot.held", { values });
}

export function axisChoosers(stage: Stage, layout: Layout, featuresOnly = false): unknown {
  const options = axisOptions(stage, featuresOnly);
  if (!stage.shows("axes") || options.y.length <= 2) return nothing;
  const viewport = stage.memory(Viewport);
  const chooser = (axis: "x" | "y", other: "x" | "y"): TemplateResult =>
    choice({
      label: stage.words.say(`plot.${axis}-axis`),
      value: layout[axis].name,
      options: options[axis],
      name: (name) => stage.words.text(name),
      disabled: !stage.may("axes"),
      choose: (name) => {
        viewport.chosen = {
          [axis]: name,
          [other]: name === layout[other].name ? layout[axis].name : layout[other].name,
        };
        stage.update();
      },
    });
  return html`<div class="row inline">${chooser("x", "y")}${chooser("y", "x")}</div>`;
}
