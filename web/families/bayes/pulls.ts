import { html, nothing } from "lit";
import type { Label } from "../../document/experiment.ts";
import { figure } from "../../plot/chart.ts";
import { classColourVariable, swatch } from "../../plot/shapes.ts";
import { type Bar, bars } from "../../views/bars.ts";
import type { Stage, View } from "../../views/stage.ts";
import type { Pull, Pulls } from "./snapshot.ts";

const mostWords = 40;

function pullBars({ words, findings, step }: Stage<Pulls>, pulls: Pull[]): unknown {
  const strongest = Math.log(Math.max(4, ...pulls.map(({ times = 1 }) => times)));
  const told = (step?.args.word as { label: string } | undefined)?.label;
  return bars(
    pulls.slice(0, mostWords).map(({ word, towards, times = 1 }): Bar => {
      const position = findings?.overview.target?.labels.indexOf(towards as Label) ?? 0;
      const pull = html`${swatch(position)}
        ${words.say("pulls.times", { times: words.number(times, -2), class: { label: towards } })}`;
      const note = towards === undefined ? words.say("pulls.unseen") : times < 1.0001 ? words.say("pulls.even") : pull;
      return {
        name: word,
        share: Math.log(times) / strongest,
        colour: classColourVariable(position),
        note,
        isLit: word === told,
      };
    }),
  );
}

export const pullsView: View<Pulls> = {
  picture(stage) {
    const { pulls } = stage.found?.details ?? {};
    const { words } = stage;
    const told = pulls?.findIndex(({ word }) => word === Object(stage.step?.args.word).label) ?? 0;
    const hint = html`<p class="hint">${words.say(pulls?.length ? "pulls.hint" : "pulls.empty")}</p>`;
    return {
      figure: figure(
        words.say("pulls.title"),
        html`<div tabindex="0">${
          pulls ? pullBars(stage, stage.hidesAnswer ? pulls.slice(0, told + 1) : pulls) : nothing
        }</div>${hint}`,
      ),
    };
  },
  diagrams(stage) {
    const strongest = stage.found?.snapshot?.strongest ?? [];
    return strongest.length > 0 ? [figure(stage.words.say("pulls.strongest"), pullBars(stage, strongest), "wide")] : [];
  },
};
