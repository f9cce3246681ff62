import { html, nothing } from "lit";
import { replaced } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { button, choice } from "../../ui/fields.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { structureOf } from "../../views/structure.ts";
import { conceptGraph } from "./concept-graph.ts";
import { type Block, letterOf, type Structure, scene, settled, shapes, structuresSchema, withBlock } from "./scene.ts";
import type { Blocks } from "./snapshot.ts";

const mostBlocks = 6;

class Selection {
  structure = 0;
  block = 0;
  /** The picture follows the story until the learner picks a structure. */
  followed: unknown;
}

const labelName = (stage: Stage<Blocks>, label: Structure["label"]): string =>
  stage.words.say(label ? "blocks.example" : label === false ? "blocks.near-miss" : "blocks.to-judge");

function blockTools(stage: Stage<Blocks>, blocks: Block[], change: (blocks: Block[]) => void): unknown {
  const { words } = stage;
  const index = Math.min(stage.memory(Selection).block, blocks.length - 1);
  const block = blocks[index];
  const add = (): void => change(settled([...blocks, { shape: "brick", x: 0, y: 99, width: 1, height: 3 }]));
  const addButton = button({
    label: words.say("blocks.add"),
    icon: "plus",
    disabled: blocks.length >= mostBlocks,
    press: add,
  });
  if (!block) return addButton;
  const { width, height, y } = block;
  const longSide = width >= height ? "width" : "height";
  return html`<div class="row form tools">
    ${choice({
      label: words.say("blocks.shape-of", { block: letterOf(index) }),
      value: block.shape,
      options: shapes,
      name: (trait) => words.say("blocks.trait", { trait }),
      choose: (shape) => change(withBlock(blocks, index, { shape, y })),
    })}
    ${choice({
      label: words.say("blocks.length"),
      value: block[longSide],
      options: [2, 3, 4, 5, 6],
      name: (length) => words.number(length),
      choose: (length) => change(withBlock(blocks, index, { [longSide]: length, y })),
    })}
    ${button({
      label: words.say("blocks.turn"),
      press: () => change(withBlock(blocks, index, { width: height, height: width, y })),
    })}
    ${button({
      label: words.say("blocks.remove"),
      icon: "minus",
      press: () => change(settled(blocks.filter((other) => other !== block))),
    })}${addButton}
  </div>`;
}

function picture(stage: Stage<Blocks>): MainPicture {
  const { words, experiment, found, step } = stage;
  const structures = structureOf(experiment, "structures", structuresSchema) ?? [];
  const selection = stage.memory(Selection);
  const told = step?.args.number;
  if (typeof told === "number" && told !== selection.followed && !stage.isAtRest) selection.structure = told - 1;
  selection.followed = told;
  const index = Math.min(selection.structure, structures.length - 1);
  const current = structures[index];
  const isFree = stage.may("plot") && stage.may("structures");
  const setAll = (changed: Structure[], gesture?: unknown): void =>
    stage.edit(setParameters({ structures: changed }), gesture);
  const pick = (changes: Partial<Selection>): void => {
    Object.assign(selection, changes);
    stage.update();
  };
  const copy = (): void => {
    setAll([...structures, { blocks: current?.blocks ?? [], label: current ? null : true }]);
    pick({ structure: structures.length });
  };
  const copyButton = isFree ? button({ label: words.say("blocks.new"), icon: "plus", press: copy }) : nothing;
  if (!current) return { figure: copyButton };

  const change = (blocks: Block[], gesture?: unknown): void =>
    setAll(replaced(structures, index, { ...current, blocks }), gesture);
  const fits = found?.learned.fits[index];
  const links = stage.found?.snapshot?.relations[index];
  const thumbnails = structures.map(
    (
      { blocks, label },
      place,
    ) => html`<button type="button" aria-pressed=${place === index} @click=${() => pick({ structure: place })}>
      ${scene(words, blocks)}<small>${words.number(place + 1)}. ${labelName(stage, label)}</small></button>`,
  );
  const tools = html`${blockTools(stage, current.blocks, change)}<div class="row form tools">
    ${choice({
      label: words.say("blocks.label"),
      value: current.label ?? null,
      options: [true, false, null],
      name: (label) => labelName(stage, label),
      choose: (label) => setAll(replaced(structures, index, { ...current, label })),
    })}
    ${button({
      label: words.say("blocks.delete"),
      icon: "minus",
      press: () => setAll(structures.filter((other) => other !== current)),
    })}${copyButton}</div>`;
  const figure = html`<div class="thumbnails">${thumbnails}</div>
    <div class="filling"
      dir="ltr">${scene(
        words,
        current.blocks,
        isFree ? { selected: selection.block, select: (block) => pick({ block }), change } : undefined,
      )}</div>`;
  const notes = html`<p>${links ? words.say("blocks.links", { links }) : nothing}
    <b>${typeof fits === "boolean" ? words.say("blocks.fits", { fits }) : nothing}</b></p>
    ${isFree ? html`<p class="hint">${words.say("blocks.hint")}</p>${tools}` : nothing}`;
  return { figure, notes };
}

export const blocksView: View<Blocks> = { picture, drawsModel: true, diagrams: (stage) => [conceptGraph(stage)] };
