import { noModel } from "#generated/rules.ts";
import { models } from "../engine/catalogue.ts";
import { type LanguageCode, ownLanguageFor } from "../i18n/languages.ts";
import { mayImport, Permissions } from "../state/permissions.ts";

interface Shown {
  kind?: string;
  may?: string[];
  ask?: unknown;
  goal?: unknown;
  /** Of a program. */
  language?: string | string[];
  parts?: Shown[];
  model?: { name: string };
  table?: unknown;
  experiment?: Shown;
  widget?: Record<string, string | undefined>;
}

const checkedFacts = /"\/(metrics|crossValidation|importance|dependence)/;

const familyParts = (name?: string): string[] =>
  models.filter((model) => model.name === (name ?? model.name)).map(({ family }) => `family-${family}`);

/** What documents need before they can be shown. The engine can follow, while the learner reads the table and the plot. */
export const partsAtFirst = (documents: Shown[], language: LanguageCode): string[] => [
  ...new Set([
    `language-${ownLanguageFor(language)}`,
    ...documents.flatMap(({ model, table, experiment }) =>
      familyParts((model ?? experiment?.model)?.name ?? ((table ?? experiment?.table) ? noModel : "")),
    ),
  ]),
];

function partsWithinReach({ kind, ask, goal, may = [], widget = {}, language, parts = [] }: Shown): string[] {
  if (kind !== undefined) {
    const forProgram = language === undefined ? [] : ["editor", ...[language].flat()];
    // A goal or a working may open one of the checks.
    const forChecks = widget.check || checkedFacts.test(JSON.stringify([ask, goal])) ? ["checks"] : [];
    return [
      ...(may.includes("model") ? familyParts() : []),
      ...forProgram,
      ...forChecks,
      ...parts.flatMap(partsWithinReach),
    ];
  }
  const permissions = new Permissions((name) => widget[name] ?? null);
  return [
    ...(permissions.may("model") ? familyParts() : []),
    ...(permissions.shows("checks") ? ["checks"] : []),
    ...(mayImport(permissions) ? ["table-reader"] : []),
    ...(permissions.shows("toolbar") && permissions.shows("export") ? ["export"] : []),
  ];
}

/** All that a learner can come to need, besides `base`: a page that carries these works with no connection. */
export function partsUsed(documents: Shown[], language: LanguageCode): string[] {
  const parts = new Set([
    ...partsAtFirst(documents, language),
    ...(documents.length > 0 ? ["engine"] : []),
    ...documents.flatMap(partsWithinReach),
    ...(documents.some((document) => document.kind && /\$.+\$|\\[[(]/.test(JSON.stringify(document))) ? ["tex"] : []),
  ]);
  return [...parts, ...(parts.has("family-deep") ? ["deep"] : [])];
}
