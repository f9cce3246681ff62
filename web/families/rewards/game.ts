import { html, nothing, type TemplateResult } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import { chart, figure } from "../../plot/chart.ts";
import { button } from "../../ui/fields.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import type { Game, Position } from "./snapshot.ts";

function board(
  { words }: Stage<Game>,
  { marks, values }: Position,
  play?: (square: number) => void,
  lit?: unknown,
): TemplateResult {
  const squares = [...marks].map((mark, square) => {
    const value = values[square] ?? null;
    const shown = value === null ? "" : words.fixed(value, 2);
    const tint = value
      ? `background:color-mix(in srgb,var(${value < 0 ? "--class-2" : "--class-3"}) ${Math.abs(value) * 40}%,var(--paper))`
      : "";
    const label = words.say("game.square", { number: square + 1, content: mark === "." ? shown : mark });
    return html`<button type="button" class=${square === lit ? "lit" : ""} .style=${tint} aria-label=${label}
      tabindex=${play ? 0 : -1} aria-disabled=${!play || value === null}
      @click=${() => value !== null && play?.(square)}>${mark === "." ? html`<small>${shown}</small>` : mark}</button>`;
  });
  return html`<div class="board" dir="ltr">${squares}</div>`;
}

const movesOf = ({ found }: Stage<Game>): number[] => found?.params.moves ?? [];

function picture(stage: Stage<Game>): MainPicture {
  const { words } = stage;
  const snapshot = stage.found?.snapshot;
  if (!snapshot) return {};
  const { now, best, replies, winner, practice } = snapshot;
  if (practice && !stage.isAtRest) {
    const lit = Number(stage.step?.args.square) - 1;
    return {
      figure: html`<p class="title">${words.say("game.practice")}</p>${board(stage, practice, undefined, lit)}`,
    };
  }
  const moves = movesOf(stage);
  const setMoves = (all: (number | null | undefined)[]): void =>
    stage.edit(setParameters({ moves: all.filter((move) => typeof move === "number") }));
  const state = best === null ? (winner ? "won" : "drawn") : "going";
  const main = html`<p class="title"
    role="status">${words.say("game.state", { state, player: winner ?? (moves.length % 2 === 0 ? "X" : "O") })}</p>
    ${board(
      stage,
      now,
      stage.may("moves") ? (square) => setMoves([...moves, square, replies[square]]) : undefined,
      moves.at(-1),
    )}`;
  const notes = html`<div class="row tools">${button({
    label: words.say("game.new"),
    disabled: moves.length === 0 || !stage.may("moves"),
    press: () => setMoves([]),
  })}
      ${button({
        label: words.say("game.let-it-move"),
        disabled: best === null || !stage.may("moves"),
        press: () => setMoves([...moves, best]),
      })}</div>
    <p class="hint">${words.say("game.hint")}</p>`;
  return { figure: main, notes };
}

export const gameView: View<Game> = {
  picture,
  diagrams(stage) {
    const { words } = stage;
    const { before, losses = [] } = stage.found?.snapshot ?? {};
    return [
      chart({
        words,
        title: words.say("game.losing"),
        x: { title: words.say("parameter.games"), isWhole: true },
        y: { title: words.say("game.lines") },
        series: [{ points: losses }],
      }),

      before ? figure(words.say("game.last-choice"), board(stage, before, undefined, movesOf(stage).at(-1))) : nothing,
    ];
  },
};
