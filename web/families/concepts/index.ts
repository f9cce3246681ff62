import type { Family } from "../../views/stage.ts";
import { bitsView } from "./bits.ts";
import { blocksView } from "./blocks.ts";
import { hierarchyView } from "./hierarchy.ts";
import { proofView } from "./proof.ts";
import styles from "./styles.css";
import { versionSpaceView } from "./version-space.ts";

export const family: Family = {
  views: { lattice: versionSpaceView, bits: bitsView, blocks: blocksView, hierarchy: hierarchyView, proof: proofView },
  styles,
};
