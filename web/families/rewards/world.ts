import { html, nothing, svg } from "lit";
import * as v from "valibot";
import { setParameters } from "../../document/setting-edits.ts";
import { chart } from "../../plot/chart.ts";
import { button, choice } from "../../ui/fields.ts";
import { scaled } from "../../ui/lengths.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { structureOf } from "../../views/structure.ts";
import type { World } from "./snapshot.ts";

const grounds = { ".": "floor", "#": "wall", S: "start", "+": "reward", "-": "penalty", "*": "dirt" } as const;
type Sign = keyof typeof grounds;
const directions = ["up", "right", "down", "left"];
const longestSide = 15;

class Easel {
  brush: Sign = "#";
  stage = 0;
  /** The square that Tab leads to. */
  focus = 0;
  stroke: object | undefined;
}

const linesOf = (stage: Stage<World>): string[] => structureOf(stage.experiment, "world", v.array(v.string())) ?? [];

function paint(stage: Stage<World>, square: number, gesture?: unknown): void {
  const lines = linesOf(stage);
  const { brush } = stage.memory(Easel);
  const signs = [...lines.join("")];
  if (signs[square] === "S" || signs[square] === brush) return;
  const painted = signs.map((sign, place) => (place === square ? brush : sign === "S" && brush === "S" ? "." : sign));
  stage.edit(setParameters({ world: lines.map(({ length }) => painted.splice(0, length).join("")) }), gesture);
}

function resize(stage: Stage<World>, width: number, height: number): void {
  const lines = linesOf(stage);
  const world = Array.from({ length: height }, (_, line) => (lines[line] ?? "").padEnd(width, ".").slice(0, width));
  if (!world.join().includes("S")) world[0] = `S${world[0]?.slice(1)}`;
  stage.edit(setParameters({ world }));
}

function mark(ground: string): unknown {
  const marks: Record<string, unknown> = {
    start: svg`<path class="home" d="M-17-8v-6l4-3 4 3v6z"></path>`,
    reward: svg`<text class="big">+</text>`,
    penalty: svg`<text class="big">−</text>`,
    dirt: svg`<path class="dirt" d="M-13-13h0M-7-15h0M13-13h0M-15-6h0M14 -5h0M8-15h0M-14 13h0M14 14h0"></path>`,
  };
  return marks[ground];
}

/** The part of the whole route's line that lies in one square. */
function routeThrough(square: number, route: number[], width: number): unknown {
  const joined = route.flatMap((each, move) => (each === square ? [route[move - 1], route[move + 1]] : []));
  const lines = joined
    .filter((other) => other !== undefined)
    .map(
      (other) =>
        `${20 * ((other % width) - (square % width))} ${20 * (Math.floor(other / width) - Math.floor(square / width))}`,
    )
    .map((edge) => `M${edge}L0 0L${edge}`);
  return lines.length > 0 ? svg`<path class="route" d=${lines.join("")}></path>` : nothing;
}

function squares(stage: Stage<World>, width: number): unknown[] {
  const { words, step, found } = stage;
  const easel = stage.memory(Easel);
  const { stages = [], agent } = stage.found?.snapshot ?? {};
  const { q = [], dirt, leg = [] } = stages[Math.min(easel.stage, stages.length - 1)] ?? {};
  const route = agent === null ? (found?.learned.route ?? []) : [];
  const largest = Math.max(1e-9, ...q.flat().map((value) => Math.abs(value ?? 0)));
  return [...linesOf(stage).join("")].map((sign, square) => {
    const ground = sign === "*" && dirt && !dirt.includes(square) ? "floor" : (grounds[sign as Sign] ?? "floor");
    const values = q[square] ?? [];
    const best = Math.max(...values);
    const isKnown = values.some((value) => value !== 0);
    const quarters = values.map(
      (value, direction) => svg`<path class="${value < 0 ? "bad" : "good"} ${
        step?.args.square === square && step.args.direction === directions[direction] ? "lit" : ""
      }"
        d="M0 0L-20-20H20z" transform="rotate(${90 * direction})"
        fill-opacity=${(0.6 * Math.abs(value)) / largest}></path>`,
    );
    const shown = words.number(Number(best.toPrecision(2)));
    const arrow = svg`<path class="arrow ${leg.includes(square) ? "taken" : ""}" d="M0 6V-6m-4 4l4-4 4 4"
      transform="translate(0 -4) rotate(${90 * values.indexOf(best)})"></path>
      <text y="12">${shown}</text>`;
    const place = words.say("world.square", {
      line: Math.floor(square / width) + 1,
      column: (square % width) + 1,
      ground: words.say(`ground.${ground}`),
    });
    const label = isKnown ? `${place} ${words.say("world.values", { values })} ${shown}` : place;
    return html`<button type="button" class=${ground} data-square=${square} tabindex=${square === easel.focus ? 0 : -1}
      aria-label=${label} title=${label}>
      <svg viewBox="-20 -20 40 40"
        aria-hidden="true">${quarters}${routeThrough(square, route, width)}${mark(ground)}${isKnown ? arrow : nothing}${
          agent === square ? svg`<circle class="agent" r="16"></circle>` : nothing
        }</svg></button>`;
  });
}

function grid(stage: Stage<World>, width: number, height: number, isFree: boolean): unknown {
  const easel = stage.memory(Easel);
  easel.focus = Math.min(easel.focus, width * height - 1);
  const squareOf = ({ target }: Event): number =>
    Number((target as Element).closest<HTMLElement>("[data-square]")?.dataset.square);
  const onPaint = (event: MouseEvent): void => {
    if (event.type === "pointerdown") easel.stroke = {};
    // A finger paints by tapping, so that it can still scroll the page.
    const isDrawing =
      event.type === "click" || (event.buttons === 1 && (event as PointerEvent).pointerType === "mouse");
    if (isFree && isDrawing && squareOf(event) >= 0)
      paint(stage, squareOf(event), event.type === "click" ? undefined : easel.stroke);
  };
  const onKey = (event: KeyboardEvent): void => {
    const shift = { ArrowUp: -width, ArrowRight: 1, ArrowDown: width, ArrowLeft: -1 }[event.key];
    const next =
      shift &&
      (event.currentTarget as Element).querySelector<HTMLElement>(`[data-square="${squareOf(event) + shift}"]`);
    if (!next) return;
    event.preventDefault();
    next.focus();
    easel.focus = Number(next.dataset.square);
    stage.update();
  };
  return html`<div class="world" dir="ltr" role="group" aria-label=${stage.words.say("parameter.world")}
    .style=${`grid-template-columns:repeat(${width},minmax(0,1fr));max-width:${scaled(Math.min(90, 270 / height) * width)}`}
    @click=${onPaint} @pointerdown=${onPaint} @pointerover=${onPaint} @keydown=${onKey}>${squares(stage, width)}</div>`;
}

function picture(stage: Stage<World>): MainPicture {
  const { words } = stage;
  const lines = linesOf(stage);
  const [width, height] = [Math.min(longestSide, lines[0]?.length || 1), Math.min(longestSide, lines.length || 1)];
  const easel = stage.memory(Easel);
  const isFree = stage.may("plot") && stage.may("world");
  const set = (changes: Partial<Easel>): void => {
    Object.assign(easel, changes);
    stage.update();
  };
  const brushes = (Object.keys(grounds) as Sign[]).map((brush) =>
    button({
      label: words.say(`ground.${grounds[brush]}`),
      pressed: easel.brush === brush,
      press: () => set({ brush }),
    }),
  );
  const counts = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);
  const size = (label: string, value: number, choose: (count: number) => void): unknown =>
    choice({ label, value, options: counts(longestSide), name: (count) => words.number(count), choose });
  const stages = stage.found?.snapshot?.stages.length ?? 0;
  const stageChooser = choice({
    label: words.say("world.cleaned"),
    value: Math.min(easel.stage + 1, stages),
    options: counts(stages),
    name: (count) => words.number(count - 1),
    choose: (count) => set({ stage: count - 1 }),
  });
  const figure = html`${
    isFree ? html`<div class="row tools" role="group" aria-label=${words.say("world.paint")}>${brushes}</div>` : nothing
  }
    ${lines.join("").length <= longestSide ** 2 ? grid(stage, width, height, isFree) : nothing}`;
  const notes = html`<div class="row inline">${
    isFree
      ? [
          size(words.say("world.width"), width, (count) => resize(stage, count, height)),
          size(words.say("world.height"), height, (count) => resize(stage, width, count)),
        ]
      : nothing
  }
      ${stages > 1 ? stageChooser : nothing}</div>
    <p class="hint">${words.say("world.hint")}</p>`;
  return { figure, notes };
}

export const worldView: View<World> = {
  picture,
  diagrams(stage) {
    const { words } = stage;
    const points = stage.found?.snapshot?.rewards ?? [];
    return [
      chart({
        words,
        title: words.say("world.rewards"),
        x: { title: words.say("world.episode"), isWhole: true },
        y: { title: words.say("ground.reward") },
        series: [{ points }],
      }),
    ];
  },
};
