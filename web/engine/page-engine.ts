import { Engine } from "./engine.ts";

/** The one engine that all of a page's widgets share. */
export const pageEngine = new Engine(async () => (await import("./connect-page.ts")).connectPage());

const launchMilliseconds = 15;
let headStart: Promise<void> | undefined;

/**
 * Starts the engine, if the first element to ask `isNear` the viewport. A worker cannot be launched while its page is
 * busy, so a short wait before the first drawing lets the two work side by side.
 */
export function giveEngineHeadStart(isNear: () => boolean): Promise<void> {
  headStart ??= new Promise((resolve) => {
    if (!isNear()) return resolve();
    // A failure is told to each widget when it asks.
    pageEngine.connection().catch(() => undefined);
    setTimeout(resolve, launchMilliseconds);
  });
  return headStart;
}
