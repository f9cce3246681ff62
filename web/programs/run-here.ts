// Runs a program for the command and the tests, in a context that has none of Node's own objects.

import { constants, createContext, runInContext, Script } from "node:vm";
import { type Job, type Outcome, type ProgramLanguage, programLimits } from "./job.ts";
import { readRan } from "./read-ran.ts";
import { runtimeSource } from "./runtime-source.ts";

const scripts = new Map<ProgramLanguage, Script>();

export async function prepareRun(language: ProgramLanguage): Promise<void> {
  if (!scripts.has(language)) scripts.set(language, new Script(await runtimeSource(language)));
}

export async function runProgram(job: Job): Promise<Outcome> {
  await prepareRun(job.language);
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  scripts.get(job.language)?.runInContext(context);
  const timeout = 1000 * programLimits.seconds;
  // Only texts go in and out, since any object of ours would lead back to Node.
  const call = `var printed = "", isFull = false;
    plainfitRun(${JSON.stringify(JSON.stringify(job))}, (text) => { printed += text; }, () => { isFull = true; })`;
  const outcome = (ran: Omit<Outcome, "printed">): Outcome => {
    const [printed, isFull] = JSON.parse(
      runInContext("JSON.stringify([String(printed), isFull])", context, { timeout }),
    );
    return { ...ran, printed, ...(isFull && { end: "too-much-output" }) };
  };
  try {
    return outcome(readRan(runInContext(call, context, { timeout })));
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return outcome({ end: "too-slow", returned: [] });
  }
}
