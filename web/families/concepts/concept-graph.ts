import { html, nothing, svg } from "lit";
import { figure } from "../../plot/chart.ts";
import type { Stage } from "../../views/stage.ts";
import type { Blocks, Link } from "./snapshot.ts";

const [width, height, radius] = [420, 270, 17];

/** The concept's blocks, with what it says about each and the links between them. */
export function conceptGraph({ words, found }: Stage<Blocks>): unknown {
  const links = found?.learned.links ?? [];
  if (links.length === 0) return nothing;
  const relations = links.filter(({ relation }) => relation === "supports" || relation === "touches");
  const letters = [...new Set([...links.map(({ block }) => block), ...relations.map(({ other }) => other)])].sort();
  // Round a ring, with the last block, which is usually the top one, at the top.
  const placeOf = (letter: string): [number, number] => {
    const angle = (-2 * Math.PI * (letters.indexOf(letter) + 1)) / letters.length;
    return [width / 2 + 150 * Math.sin(angle), height / 2 + (letters.length === 3 ? 18 : 0) - 84 * Math.cos(angle)];
  };
  const sign = ({ force }: Link): string => ({ seen: "", must: "✓ ", "must-not": "✗ " })[force];
  const edges = relations.map((link, index) => {
    const [[fromX, fromY], [toX, toY]] = [placeOf(link.block), placeOf(link.other)];
    const length = Math.hypot(toX - fromX, toY - fromY);
    const twins = relations
      .slice(0, index)
      .filter(({ block, other }) => [block, other].sort().join() === [link.block, link.other].sort().join());
    return svg`<g class=${link.force}
      transform="translate(${fromX} ${fromY}) rotate(${(Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI})">
        <path class="edge"
          d="M${radius} ${twins.length * 9}H${length - radius}${link.relation === "supports" ? "m-9-5l9 5-9 5" : ""}">
          </path></g>
      <text class="halo ${link.force}" x=${(fromX + toX) / 2}
        y=${(fromY + toY) / 2 + twins.length * 18}>${sign(link)}${words.say("blocks.relation", {
          relation: link.relation,
        })}</text>`;
  });
  const nodes = letters.map((letter) => {
    const [x, y] = placeOf(letter);
    const traits = links.filter((link) => link.block === letter && !relations.includes(link));
    return svg`<circle class="node" cx=${x} cy=${y} r=${radius}></circle>
      <text class="strong" x=${x} y=${y}>${letter}</text>
      ${traits.map(
        (link, line) =>
          svg`<text class="halo ${link.force}" x=${x}
            y=${y + (y < height / 2 ? -1 : 1) * (28 + 16 * line)}>${sign(link)}${link.climbed ? "↑ " : ""}${words.say(
              "blocks.trait",
              { trait: link.other },
            )}</text>`,
      )}`;
  });
  const listed = (force: Link["force"]) =>
    links
      .filter((link) => link.force === force)
      .map(({ relation, block, other }) => ({ term: `link.${relation}`, args: { block, other } }));
  const summary = words.say("blocks.summary", { must: listed("must"), mustNot: listed("must-not") });
  return figure(
    words.say("blocks.concept"),
    html`<svg class="drawing" viewBox="0 0 ${width} ${height}" role="img" aria-label=${summary}>${edges}${nodes}</svg>
      <p class="hint">${words.say("blocks.key")}</p>`,
    "wide",
  );
}
