import { columnIndex, featureNames } from "../document/columns.ts";
import { type Cell, type Experiment, roles } from "../document/experiment.ts";
import { type ModelName, modelOf } from "../engine/catalogue.ts";
import { withWordsSplit } from "../engine/pack.ts";
import type { Findings } from "../engine/trainer.ts";
import type { MessageKey, Words } from "../i18n/words.ts";
import { literal, type Recipe, recipes } from "./recipes.ts";

type Found = Pick<Findings, "overview" | "scene">;

const scalers = { none: undefined, range: "MinMaxScaler", standard: "StandardScaler" };

export const hasRecipe = ({ model }: Experiment): boolean => Object.hasOwn(recipes, model.name);

/** The features of a row or a query, with ordinal labels as their ranks and empty cells filled as the model fills them. */
function featureCells({ overview }: Found, cells: Cell[]): Cell[] {
  return overview.features.map(({ type, labels }, feature) => {
    const typical = overview.typical[feature] ?? null;
    const cell =
      cells[feature] ?? (type === "number" ? typical : type === "text" ? "" : (labels[typical ?? 0] ?? null));
    return type === "ordinal" ? labels.indexOf(cell as string) : cell;
  });
}

function preparation(
  experiment: Experiment,
  { overview }: Found,
  { expansion }: Recipe,
): { imports: string[]; parts: string[] } {
  const model = modelOf(experiment);
  const isUsed = (feature: number): boolean =>
    !model?.scaling || overview.inputs.some((input) => input.feature === feature);
  const of = (...types: string[]): number[] =>
    overview.features.flatMap(({ type }, feature) => (types.includes(type) && isUsed(feature) ? [feature] : []));
  if (model?.input === "text") {
    return {
      imports: ["feature_extraction.text.CountVectorizer"],
      parts: of("text").map((feature) => `(CountVectorizer(token_pattern=r"\\w\\S*", lowercase=False), ${feature})`),
    };
  }
  const scaler = model?.scaling ? scalers[experiment.scaling ?? model.scaling] : undefined;
  const steps = [scaler && `${scaler}()`, expansion].filter(Boolean);
  const [numbers, labels] = [of("number", "ordinal"), of("nominal")];
  return {
    imports: [
      ...(scaler ? [`preprocessing.${scaler}`] : []),
      ...(labels.length > 0 ? ["preprocessing.OneHotEncoder"] : []),
    ],
    parts: [
      ...(numbers.length > 0
        ? [
            `(${steps.length > 1 ? `make_pipeline(${steps.join(", ")})` : (steps[0] ?? '"passthrough"')}, ${literal(numbers)})`,
          ]
        : []),
      ...(labels.length > 0
        ? [`(OneHotEncoder(handle_unknown="ignore", sparse_output=False), ${literal(labels)})`]
        : []),
    ],
  };
}

/** The centres that k-means started from, scaled and in the order in which the script's columns come. */
function startingCentres({ overview, scene }: Found): number[][] | undefined {
  const [start] = (scene.snapshot.trail as number[][][] | undefined) ?? [];
  const isOneHot = ({ feature }: { feature: number }): number => Number(overview.features[feature]?.type === "nominal");
  const inputs = [...overview.inputs].sort((a, b) => isOneHot(a) - isOneHot(b));
  return start?.map((centre) => inputs.map(({ place, offset, spread }) => ((centre[place] ?? 0) - offset) / spread));
}

/** A scikit-learn script for the same rows, split, scaling and model. The user's text is only ever in string literals. */
export function pythonScript(saved: Experiment, found: Found, words: Words): string {
  const experiment = withWordsSplit(saved);
  const { table, target, queries = [], seed = 1 } = experiment;
  const { overview } = found;
  const rowsWith = (role: string): Cell[][] => table.rows.filter((_, row) => roles[overview.bulk[row] ?? 0] === role);
  const recipe = recipes[experiment.model.name as ModelName]?.(overview.params, {
    seed,
    trainingRows: rowsWith("train").length,
  }) as Recipe;
  const { imports, parts } = preparation(experiment, found, recipe);
  const comment = (key: MessageKey): string => `# ${words.say(key)}`;

  const names = featureNames(experiment);
  const hasTarget = overview.target !== null;
  const cellsOf = (row: Cell[]): Cell[] => [
    ...featureCells(
      found,
      names.map((name) => row[columnIndex(table, name)] ?? null),
    ),
    ...(hasTarget ? [row[columnIndex(table, target)] ?? null] : []),
  ];
  const listing = (name: string, rows: unknown[]): string =>
    `${name} = [\n${rows.map((row) => `    ${literal(row)},\n`).join("")}]`;
  const sets = ["train", "validation", "test"].filter((role) => rowsWith(role).length > 0);
  const orders = overview.features
    .filter(({ type }) => type === "ordinal")
    .map(({ name, labels }) => `# ${literal(name)}: ${literal(labels)} = 0, 1, ...`);
  const start = startingCentres(found);
  const modules = new Map<string, Set<string>>();
  for (const path of [
    "compose.make_column_transformer",
    "pipeline.make_pipeline",
    ...imports,
    ...recipe.imports,
  ].sort()) {
    const module = path.replace(/\.\w+$/, "");
    modules.set(module, (modules.get(module) ?? new Set<string>()).add(path.slice(module.length + 1)));
  }
  const measure = modelOf(experiment)?.target === "classes" ? "accuracy" : "R2";
  const unmatched =
    Number(overview.params.l1 ?? 0) > 0 ||
    [overview.params.derived ?? [], overview.params.muted ?? []].flat().length > 0;

  return [
    comment("python.about"),
    ...(recipe.differences ?? []).map((difference) => comment(`python.${difference}`)),
    ...(unmatched ? [comment("python.unmatched")] : []),
    "import numpy as np",
    ...[...modules].map(([module, taken]) => `from sklearn.${module} import ${[...taken].join(", ")}`),
    "",
    `# ${literal([...names, ...(hasTarget ? [target] : [])])}`,
    ...orders,
    ...sets.map((role) => listing(role, rowsWith(role).map(cellsOf))),
    ...(queries.length > 0
      ? [
          listing(
            "queries",
            queries.map((query) => featureCells(found, query)),
          ),
        ]
      : []),
    ...(start ? [listing("start", start)] : []),
    "\n\ndef split(rows):",
    hasTarget
      ? "    return np.array([row[:-1] for row in rows], dtype=object), [row[-1] for row in rows]"
      : "    return np.array(rows, dtype=object), None",
    `\n\nprepare = make_column_transformer(\n${parts.map((part) => `    ${part},\n`).join("")})`,
    `model = make_pipeline(prepare, ${recipe.estimator})`,
    "model.fit(*split(train))\n",
    ...(hasTarget
      ? sets.map((role) => `print("${role} ${measure}:", model.score(*split(${role})))`)
      : ['print("groups:", model[-1].labels_.tolist())']),
    ...(queries.length > 0 ? ['print("predictions:", model.predict(np.array(queries, dtype=object)).tolist())'] : []),
    "",
  ].join("\n");
}
