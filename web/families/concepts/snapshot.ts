import * as v from "valibot";
import { cellSchema } from "../../document/experiment.ts";
import { args, argument, formula, numbers } from "../../views/shapes.ts";
import { atom, ruleSchema } from "./statements.ts";

const node = v.object({
  hypothesis: formula,
  inS: v.boolean(),
  inG: v.boolean(),
  /** The nodes that are more general. */
  above: numbers,
});

const link = v.object({
  relation: v.picklist(["supports", "touches", "pose", "shape"]),
  block: v.string(),
  other: v.string(),
  force: v.picklist(["seen", "must", "must-not"]),
  climbed: v.boolean(),
});

const describedClass = v.object({
  number: v.number(),
  parent: v.number(),
  count: v.number(),
  rows: numbers,
  /** The labels that most of its rows have. */
  traits: v.array(v.object({ label: formula, share: v.number() })),
});

const proofLine = v.object({
  parent: v.number(),
  kind: v.picklist(["open", "fact", "rule"]),
  statement: atom,
  general: v.nullable(atom),
});

/** By view. */
export const shapes = {
  hierarchy: v.object({
    snapshot: v.object({ classes: v.array(describedClass), utilities: v.record(v.string(), v.number()) }),
    learned: v.object({ classes: v.number(), utility: v.number(), assignments: v.array(v.nullable(v.number())) }),
  }),
  proof: v.object({
    snapshot: v.object({ proof: v.array(proofLine) }),
    learned: v.object({ idleFacts: numbers, verdicts: v.array(v.boolean()), rule: v.optional(ruleSchema) }),
  }),
  lattice: v.object({
    snapshot: v.object({
      nodes: v.array(node),
      isWhole: v.boolean(),
      dropped: v.array(args),
      suggestion: v.nullable(args),
    }),
    learned: v.object({ remaining: v.nullable(v.number()), suggestion: v.nullish(v.array(cellSchema)) }),
  }),
  bits: v.object({
    snapshot: v.object({ strings: v.array(v.string()) }),
    learned: v.object({ patterns: v.number(), concepts: v.number(), covered: v.array(v.string()) }),
    params: v.object({ pattern: v.string(), concept: v.array(v.string()) }),
  }),
  blocks: v.object({
    snapshot: v.object({ relations: v.array(v.array(argument)) }),
    learned: v.object({ links: v.array(link), fits: v.array(v.nullable(v.boolean())) }),
  }),
};

export type Link = v.InferOutput<typeof link>;
export type Lattice = v.InferOutput<typeof shapes.lattice>;
export type Bits = v.InferOutput<typeof shapes.bits>;
export type Blocks = v.InferOutput<typeof shapes.blocks>;
export type Hierarchy = v.InferOutput<typeof shapes.hierarchy>;
export type Proof = v.InferOutput<typeof shapes.proof>;
