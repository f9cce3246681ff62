import type { Result } from "../engine/protocol.ts";
import type { Example, ReadyQuestion } from "../gallery/example.ts";
import { showcase as bayes } from "./bayes/examples.ts";
import { showcase as clusters } from "./clusters/examples.ts";
import { showcase as concepts } from "./concepts/examples.ts";
import { showcase as deep } from "./deep/examples.ts";
import { showcase as lines } from "./lines/examples.ts";
import { showcase as margins } from "./margins/examples.ts";
import { showcase as neighbours } from "./neighbours/examples.ts";
import { showcase as neurons } from "./neurons/examples.ts";
import { showcase as projections } from "./projections/examples.ts";
import { showcase as rewards } from "./rewards/examples.ts";
import { showcase as search } from "./search/examples.ts";
import { showcase as summaries } from "./summaries/examples.ts";
import { showcase as trees } from "./trees/examples.ts";
import { showcase as words } from "./words/examples.ts";

const showcases = [
  neighbours,
  lines,
  neurons,
  trees,
  concepts,
  clusters,
  rewards,
  bayes,
  words,
  summaries,
  margins,
  projections,
  search,
  deep,
];

const controls = Object.assign({}, ...showcases.map((showcase) => showcase.controls));

const withControls = (example: Example): Example => ({
  ...example,
  attributes: { ...example.attributes, "first-controls": controls[example.id] },
});

/** A family's first shelf is its own. Any further ones come after all of those. */
const shelves = showcases.flatMap((showcase) => [...Object.entries(showcase.shelves).entries()]);

export const gallery: Record<string, Example[]> = {};
for (const [, [shelf, shelved]] of shelves.sort(([a], [b]) => a - b))
  gallery[shelf] = [...(gallery[shelf] ?? []), ...shelved.map(withControls)];

export const examples = Object.values(gallery).flat();

export const readyQuestions: ReadyQuestion[] = showcases.flatMap(({ questions = [] }) => questions);

export const figureQuestions = (result: Result) => showcases.flatMap((showcase) => showcase.figures?.(result) ?? []);
export const sketches: Record<string, string> = Object.assign({}, ...showcases.map((showcase) => showcase.sketches));
