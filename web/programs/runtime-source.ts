import type { ProgramLanguage } from "./job.ts";

const parts = { python: () => import("./python-part.ts"), javascript: () => import("./javascript-part.ts") };

/** A script that defines `plainfitRun`, as runtimes/runtime.ts describes. */
export const runtimeSource = async (language: ProgramLanguage): Promise<string> => (await parts[language]()).source;
