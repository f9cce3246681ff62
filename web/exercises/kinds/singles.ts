// The kinds that are one question, and so can be a part of another.

import type * as v from "valibot";
import type { Kind } from "../kind.ts";
import { blanks } from "./blanks.ts";
import { card } from "./card.ts";
import { choice } from "./choice.ts";
import { goal } from "./goal.ts";
import { line } from "./line.ts";
import { order } from "./order.ts";
import { program } from "./program.ts";
import { rows } from "./rows.ts";
import { sort } from "./sort.ts";
import { steps } from "./steps.ts";
import { value } from "./value.ts";
import { written } from "./written.ts";

export const singleKinds = { value, rows, steps, goal, choice, sort, order, blanks, line, card, program, written };

export type Single = v.InferOutput<(typeof singleKinds)[keyof typeof singleKinds]["schema"]>;

export const singleKindOf = ({ kind }: Single): Kind<Single> => singleKinds[kind] as unknown as Kind<Single>;
