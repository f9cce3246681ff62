import { type Showcase, tableless } from "../../gallery/example.ts";
import { sketches } from "./sketches.ts";

export const showcase: Showcase = {
  shelves: {
    rewards: [
      tableless("maze", "q-learning", { world: ["....#+", ".##.#.", ".#....", "S..-.."] }),
      tableless("vacuum", "q-learning", { world: ["*..#*", ".#...", "S..*."], episodes: 600 }),
      tableless("tic-tac-toe", "tic-tac-toe", {}),
    ],
  },
  controls: { maze: "episodes discount", vacuum: "episodes", "tic-tac-toe": "games" },
  sketches,
};
