import { readFileSync } from "node:fs";

/** The examples in docs/exercises.md, by id. */
export const documented = Object.fromEntries(
  [...readFileSync("docs/exercises.md", "utf8").matchAll(/^```plainfit\n([\s\S]*?)^```/gm)]
    .map(([, text]) => JSON.parse(text))
    .map((exercise) => [exercise.id, exercise]),
);
