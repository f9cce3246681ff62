import { max } from "d3-array";
import { html, nothing } from "lit";
import { distinctCount, featureNames } from "../../document/columns.ts";
import { figure } from "../../plot/chart.ts";
import { classColourVariable, swatch } from "../../plot/shapes.ts";
import { bars } from "../../views/bars.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { type DrawnNode, treeDrawing } from "../../views/tree-drawing.ts";
import type { Hierarchy } from "./snapshot.ts";

type Class = Hierarchy["snapshot"]["classes"][number];

const operations = ["add", "new", "merge", "split"] as const;
const mostNamed = 8;

const childrenOf = (classes: Class[], { number }: Class): Class[] =>
  classes.filter((each) => each.parent === number && each.number !== 0);

const groupOf = ({ found }: Stage<Hierarchy>, { rows: [first = -1] }: Class): number =>
  found?.learned.assignments[first] ?? 0;

/** A column that the model does not use and that tells all rows apart, such as their names, or else their numbers. */
function rowNamer({ words, experiment }: Stage): (row: number) => string {
  const { table, target } = experiment;
  const used = featureNames(experiment);
  const column = table.columns.findIndex(
    ({ name, type }, index) =>
      type !== "number" && name !== target && !used.includes(name) && distinctCount(table, index) === table.rows.length,
  );
  return (row) => words.label(column < 0 ? row + 1 : table.rows[row]?.[column]);
}

function picture(stage: Stage<Hierarchy>): MainPicture {
  const { words, found, step } = stage;
  if (!found) return {};
  const { classes } = found.snapshot;
  const nameOf = rowNamer(stage);
  const { class: here, host, other, operation } = step?.args ?? {};
  const hosts = operation === "merge" ? [host, other] : operation === "new" ? [] : [host];
  const nodes = classes.map((each): DrawnNode => {
    const children = childrenOf(classes, each).map((child) => classes.indexOf(child));
    return {
      title: words.say("hierarchy.class", { number: each.number }),
      note:
        children.length === 0 && each.count === 1 && each.rows[0] !== undefined
          ? nameOf(each.rows[0])
          : `× ${words.number(each.count)}`,
      children,
      isLeaf: children.length === 0,
      isLit: each.number === here,
      isTaken: hosts.includes(each.number),
      colour: each.number === 0 || each.rows.length === 0 ? undefined : classColourVariable(groupOf(stage, each)),
    };
  });
  const summary = words.say("hierarchy.summary", { count: found.learned.classes, utility: found.learned.utility });
  return {
    figure: treeDrawing(nodes, summary),
    notes: html`<p class="hint">${summary} ${words.say("hierarchy.hint")}</p>`,
  };
}

function descriptions(stage: Stage<Hierarchy>): unknown {
  const { words } = stage;
  const classes = stage.found?.snapshot.classes ?? [];
  const nameOf = rowNamer(stage);
  const item = (each: Class, isTop: boolean): unknown => {
    const labelsWith = (isAlways: boolean) =>
      each.traits.filter(({ share }) => (share === 1) === isAlways).map(({ label }) => label);
    const [always, mostly] = [labelsWith(true), labelsWith(false)];
    const below = childrenOf(classes, each).filter(({ count }) => count > 1);
    const light = (): void =>
      stage.light(
        each.rows.length === stage.lit.rows.size && each.rows.every((row) => stage.lit.rows.has(row))
          ? undefined
          : each.rows,
      );
    return html`<li><button type="button" class="key"
      @click=${light}>${isTop ? swatch(groupOf(stage, each)) : nothing}<b>${words.say("hierarchy.class", {
        number: each.number,
      })}</b></button>
      ${always.length > 0 ? words.say("hierarchy.always", { labels: always }) : nothing}
      ${mostly.length > 0 ? words.say("hierarchy.mostly", { labels: mostly }) : nothing}
      <small>${
        each.count <= mostNamed ? each.rows.map(nameOf).join(" · ") : words.say("hierarchy.rows", { count: each.count })
      }</small>
      ${below.length > 0 ? html`<ul>${below.map((child) => item(child, false))}</ul>` : nothing}</li>`;
  };
  const [root] = classes;
  if (!root) return nothing;
  const tops = childrenOf(classes, root);
  return figure(
    words.say("hierarchy.in-words"),
    html`<ul class="outline">${(tops.length > 0 ? tops : [root]).map((each) => item(each, true))}</ul>`,
    "wide",
  );
}

function optionsDiagram({ words, found, step }: Stage<Hierarchy>): unknown {
  const utilities = found?.snapshot.utilities ?? {};
  const best = max(Object.values(utilities)) || 1;
  const lines = operations.map((operation) => ({
    name: words.say(`hierarchy.${operation}`),
    share: (utilities[operation] ?? 0) / best,
    colour: "var(--accent)",
    note: words.number(utilities[operation]),
    isLit: step?.args.operation === operation,
  }));
  return figure(words.say("hierarchy.options"), bars(lines), "wide");
}

export const hierarchyView: View<Hierarchy> = {
  picture,
  drawsModel: true,
  diagrams: (stage) => [html`${optionsDiagram(stage)}${descriptions(stage)}`],
};
