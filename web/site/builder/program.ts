import { columnIndex, featureNames } from "../../document/columns.ts";
import type { Experiment } from "../../document/experiment.ts";
import { modelOf, type Parameter } from "../../engine/catalogue.ts";
import { type ProgramLanguage, programLanguages } from "../../programs/job.ts";
import type { Part } from "./draft.ts";
import type { Of } from "./kinds.ts";

/** Those that a function could be given. */
export const numberParameters = (experiment: Experiment): Parameter[] =>
  modelOf(experiment)?.parameters.filter(
    ({ name, kind }) => (kind === "whole" || kind === "number") && typeof experiment.model.params?.[name] === "number",
  ) ?? [];

/** Until the author chooses, the first setting of a model that has nothing to learn. */
export const givenParameters = ({ plain }: Part, experiment: Experiment): string[] =>
  numberParameters(experiment)
    .map(({ name }) => name)
    .filter((name, place) => plain.given?.split(" ").includes(name) ?? (place === 0 && modelOf(experiment)?.lazy));

export function callOf(part: Part, experiment: Experiment): { function: string; arguments: string[] } {
  const predicts = String(part.question?.fields.ask).startsWith("/predictions");
  const settings = givenParameters(part, experiment).map((name) => `/model/params/${name}`);
  return {
    function: part.plain.function || (predicts ? "predict" : "fit"),
    arguments: ["/table/rows", ...(predicts ? ["/queries/0"] : []), ...settings],
  };
}

function inEachLanguage({ plain }: Part, field: "solution" | "starter"): Partial<Record<ProgramLanguage, string>> {
  const written = programLanguages.filter(
    (language) => plain[`solution-${language}`]?.trim() && plain[`${field}-${language}`]?.trim(),
  );
  return Object.fromEntries(written.map((language) => [language, plain[`${field}-${language}`]]));
}

/** It is offered in each language that the author has solved it in. */
export const program: Of<"program"> = {
  inputs: ["decimals", "program"],
  /** The function gets the rows as they stand, so they must be just what the model learns from. */
  experiment(shown) {
    const { table, target } = shown;
    const kept = [...featureNames(shown), ...(target === undefined ? [] : [target])].map((name) =>
      columnIndex(table, name),
    );
    const rows = table.rows
      .map((row) => kept.map((column) => row[column] ?? null))
      .filter((row) => !row.includes(null));
    return {
      ...shown,
      split: undefined,
      table: { columns: kept.flatMap((column) => table.columns[column] ?? []), rows },
    };
  },
  write(part, experiment) {
    const [solution, starter] = [inEachLanguage(part, "solution"), inEachLanguage(part, "starter")];
    return {
      decimals: part.decimals,
      language: Object.keys(solution).length > 0 ? Object.keys(solution) : ["python"],
      ...callOf(part, experiment),
      ...(Object.keys(starter).length > 0 && { starter }),
      solution,
    };
  },
  read(exercise) {
    const code = (["solution", "starter"] as const).flatMap((field) =>
      Object.entries(typeof exercise[field] === "object" ? exercise[field] : {}).map(([language, text]) => [
        `${field}-${language}`,
        text,
      ]),
    );
    const given = exercise.arguments
      .flatMap((pointer) => /^\/model\/params\/(\w+)$/.exec(pointer)?.[1] ?? [])
      .join(" ");
    return { plain: { ...Object.fromEntries(code), given, function: exercise.function } };
  },
  faults: (part) =>
    Object.keys(inEachLanguage(part, "solution")).length > 0 ? [] : [{ code: "builder.write-solution", args: {} }],
};
