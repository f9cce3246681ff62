// Writes docs/models.md from the models' own descriptions and headers. `npm run reference` runs it.

import { readdirSync, readFileSync } from "node:fs";
import { helpKey, type ModelDescription, models, type Parameter } from "../web/engine/catalogue.ts";
import { readMessages } from "./messages.ts";

const words = readMessages("en").page;
const code = (value: unknown): string => `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;

function headerOf({ name }: ModelDescription): string {
  const sources = readdirSync("core/families", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".cpp"),
  );
  const declares = new RegExp(`(name = |describe\\w*\\()"${name}"`);
  const source = sources.find((file) => declares.test(readFileSync(`core/families/${file}`, "utf8")));
  return `core/families/${source?.replace(/cpp$/, "h")}`;
}

function ruleIn(header: string): string {
  const lines = readFileSync(header, "utf8").match(/^\/\/(?!\/).*/gm) ?? [];
  return lines.map((line) => line.slice(3).replace(/^(Objective|Rule|Stopping|Ties|Cost):/, "- **$1:**")).join("\n");
}

function rowOf(model: ModelDescription, parameter: Parameter): string {
  const { name, kind, default: fallback, legal, options } = parameter;
  const range = `${legal[0]} to ${legal[1]}`;
  const choices = options.map(code).join(", ");
  const values = {
    whole: `whole, ${range}`,
    number: range,
    flag: "`true`, `false`",
    choice: choices,
    label: "a class",
    wholes: `a list, each ${range}`,
    numbers: "a list of numbers",
    choices: `a list of ${choices}`,
    structure: "see [structures](experiments.md#structures)",
  }[kind];
  return `| ${code(name)} | ${fallback === null ? "open" : code(fallback)} | ${values} | ${words[helpKey(model, parameter)] ?? ""} |`;
}

function abilitiesOf(twins: readonly ModelDescription[]): string {
  const [givesChances, weighsClasses] = (["givesChances", "weighsClasses"] as const).map((key) =>
    twins.some((model) => model[key]),
  );
  const abilities = [givesChances && "gives chances", weighsClasses && "takes class weights"].filter(Boolean);
  return abilities.length > 0 ? ` For classes it ${abilities.join(" and ")}.` : "";
}

export function reference(): string {
  const sections = [...new Set(models.map(headerOf))].map((header) => {
    const family = models.filter((model) => headerOf(model) === header);
    const parameters = new Map(
      family.flatMap((model) => model.parameters.map((each) => [each.name, rowOf(model, each)] as const)),
    );
    const scaling = family[0]?.scaling;
    return [
      `## ${family.map(({ name }) => code(name)).join(", ")}`,
      ruleIn(header),
      `Source: [${header}](../${header}).${scaling ? ` Default scaling: ${code(scaling)}.` : ""}${abilitiesOf(family)}`,
      parameters.size > 0 &&
        ["| Parameter | Default | Values | Meaning |", "|---|---|---|---|", ...parameters.values()].join("\n"),
    ]
      .filter(Boolean)
      .join("\n\n");
  });
  const opening =
    "# Models\n\n`npm run reference` writes this page from the core. Where a default is open, the model chooses a value for the data.";
  return `${[opening, ...sections].join("\n\n")}\n`;
}
