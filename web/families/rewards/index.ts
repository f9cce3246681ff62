import type { Family } from "../../views/stage.ts";
import { gameView } from "./game.ts";
import styles from "./styles.css";
import { worldView } from "./world.ts";

export const family: Family = { views: { world: worldView, game: gameView }, styles };
