import { connectPage } from "./connect-page.ts";
import { Engine } from "./engine.ts";

/** The one engine that all of a page's widgets share. */
export const pageEngine = new Engine(connectPage);
