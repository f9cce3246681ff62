import { type Experiment, widgetSchema } from "../document/experiment.ts";
import { Viewport } from "../views/scatter/viewport.ts";
import type { Stage } from "../views/stage.ts";
import { partsIn } from "./permissions.ts";

// A link or a saved file carries its widget's settings. Where it is opened, they add to those of that page.

type Settings = Record<string, string | undefined>;

/** The toolbar has the way back. */
const withToolbar = (name: string, parts: string | undefined): string | undefined =>
  name === "show" && parts !== undefined ? `${parts} toolbar` : parts?.replace(/\btoolbar\b/, "");

export function joinedSetting(name: string, own: string | null, carried: (Settings | undefined)[]): string | null {
  const brought = carried.flatMap((settings) => withToolbar(name, settings?.[name]) ?? []);
  const all = [...(own === null ? [] : [own]), ...brought];
  if (brought.length === 0) return own;
  if (name === "hide" || name === "lock") return [...new Set(all.flatMap(partsIn))].join(" ");
  if (name !== "controls" && name !== "show") return all.at(-1) ?? null;
  return all
    .map(partsIn)
    .reduce((common, parts) => common.filter((part) => parts.includes(part)))
    .join(" ");
}

/** The document with the settings that are in force, and the axes that are on screen. */
export function withSettings(document: Experiment, stage: Stage): Experiment {
  const { x, y } = stage.memory(Viewport).chosen;
  const chosen: Settings = { "x-axis": x, "y-axis": y };
  const settings = Object.keys(widgetSchema.entries)
    .map((name) => [name, chosen[name] ?? stage.attribute(name)])
    .filter(([, value]) => value !== null);
  return settings.length > 0 ? { ...document, widget: Object.fromEntries(settings) } : document;
}
