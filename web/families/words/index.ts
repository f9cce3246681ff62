import type { Family } from "../../views/stage.ts";
import { nextWordView } from "./view.ts";

export const family: Family = { views: { "next-word": nextWordView } };
