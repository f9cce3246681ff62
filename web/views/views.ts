import type { ViewName } from "../engine/catalogue.ts";
import { bellsView } from "./bells.ts";
import { bitsView } from "./concepts/bits.ts";
import { blocksView } from "./concepts/blocks.ts";
import { versionSpaceView } from "./concepts/version-space.ts";
import { groupsView } from "./groups.ts";
import { descentView } from "./line/descent.ts";
import { handLineView } from "./line/hand-line.ts";
import { lineView } from "./line/line.ts";
import { neighboursView } from "./neighbours.ts";
import { networkView } from "./network/network.ts";
import { logisticView, neuronView } from "./neuron/neuron.ts";
import { gameView } from "./rewards/game.ts";
import { worldView } from "./rewards/world.ts";
import { rulesView } from "./rules/rules.ts";
import { scatterView } from "./scatter/scatter.ts";
import type { Stage, View } from "./stage.ts";
import { treeView } from "./tree.ts";
import { nextWordView } from "./words/next-word.ts";
import { pullsView } from "./words/pulls.ts";

/** The type checker asks for an entry as soon as a model names a new view. */
const views: Record<ViewName, View> = {
  neighbours: neighboursView,
  line: lineView,
  "hand-line": handLineView,
  descent: descentView,
  neuron: neuronView,
  logistic: logisticView,
  network: networkView,
  rules: rulesView,
  tree: treeView,
  groups: groupsView,
  bells: bellsView,
  pulls: pullsView,
  "next-word": nextWordView,
  lattice: versionSpaceView,
  bits: bitsView,
  blocks: blocksView,
  world: worldView,
  game: gameView,
};

const pointsOnly = scatterView({});

export function viewOf({ model }: Stage): View {
  return model ? views[model.view] : pointsOnly;
}
