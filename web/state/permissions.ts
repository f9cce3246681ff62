import type { Message } from "../document/message.ts";
import { models } from "../engine/catalogue.ts";
import { extraNames } from "../families/families.ts";
import { figureFaults } from "../views/figure-settings.ts";
import { editingNames, type PartName, paneNames, settingNames } from "../views/stage.ts";

const tableParts: readonly PartName[] = ["cells", "rows", "columns", "features", "target", "filter"];

/** Those that `show` chooses among. The other panes lie within these. */
const mainPanes: readonly PartName[] = [
  "controls",
  "plot",
  "table",
  "steps",
  "prediction",
  "scores",
  "checks",
  "diagrams",
  "toolbar",
];

export const partsIn = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

function isControl(part: PartName): boolean {
  return ![...paneNames, ...editingNames].some((name) => name === part);
}

/** What the attributes `show`, `hide`, `lock` and `controls` leave to the learner. */
export class Permissions {
  readonly #attribute: (name: string) => string | null;

  constructor(attribute: (name: string) => string | null) {
    this.#attribute = attribute;
  }

  #lists(attribute: string, part: string): boolean {
    return partsIn(this.#attribute(attribute) ?? "").includes(part);
  }

  #isTakenAway(part: PartName): boolean {
    return (
      this.#lists("hide", part) ||
      (mainPanes.includes(part) && this.#attribute("show") !== null && !this.#lists("show", part)) ||
      (isControl(part) && this.#attribute("controls") !== null && !this.#lists("controls", part))
    );
  }

  shows(part: PartName): boolean {
    return !this.#isTakenAway(part) && !(isControl(part) && this.#isTakenAway("controls"));
  }

  showsExtra(name: string): boolean {
    return this.shows("extras") && !this.#lists("hide", name);
  }

  isLocked(part: PartName): boolean {
    const group = isControl(part)
      ? "controls"
      : tableParts.includes(part)
        ? "table"
        : part === "queries"
          ? "prediction"
          : part;
    return this.#lists("lock", part) || this.#lists("lock", group);
  }

  /** A hidden control cannot be changed in a roundabout way either. A hidden table can, through the plot. */
  may(part: PartName): boolean {
    return this.shows(part) && !this.isLocked(part);
  }
}

export const mayImport = (permissions: Pick<Permissions, "may">): boolean =>
  (["import", "cells", "rows", "columns"] as const).every((part) => permissions.may(part));

const knownNames = new Set<string>([
  ...paneNames,
  ...settingNames,
  ...editingNames,
  ...extraNames,
  ...models.flatMap(({ parameters }) => parameters.map(({ name }) => name)),
]);

/** What is wrong with a widget's attributes. A name that means nothing would otherwise leave its author puzzled. */
export function attributeFaults(attribute: (name: string) => string | null): Message[] {
  const unknown = ["show", "hide", "lock", "controls", "first-controls", "sliders"].flatMap((name) =>
    partsIn(attribute(name)?.replaceAll(";", " ") ?? "")
      .filter((part) => /^\p{L}/u.test(part) && !knownNames.has(part))
      .map((part) => ({ code: "problem.unknown-part", args: { name, value: { label: part } } })),
  );
  return [...unknown, ...figureFaults({ attribute })];
}
