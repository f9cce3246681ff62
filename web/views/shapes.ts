import * as v from "valibot";
import type { Argument, Arguments, Formula } from "../document/message.ts";

// Each family's snapshot.ts says what its models report. Views take their types from it, and a test holds the core to
// it. Pages carry none of this.

export const formula = v.custom<Formula>((given) => Array.isArray(Object(given).formula));
export const argument = v.custom<Argument>((given) => given !== undefined);
export const args = v.custom<Arguments>((given) => typeof given === "object" && given !== null);
export const numbers = v.array(v.number());
export const points = v.array(v.tuple([v.number(), v.number()]));
