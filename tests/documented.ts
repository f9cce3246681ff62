import { readFileSync } from "node:fs";

/** The examples in the manual, by id. */
export const documented = Object.fromEntries(
  [
    ...["exercises", "programs"]
      .map((page) => readFileSync(`docs/${page}.md`, "utf8"))
      .join("\n")
      .matchAll(/^```plainfit\n([\s\S]*?)^```/gm),
  ]
    .map(([, text]) => JSON.parse(text))
    .map((exercise) => [exercise.id, exercise]),
);
