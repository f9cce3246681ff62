import { columnIndex, compareLabels, featureNames, imageFeature, isOpenEnded } from "../document/columns.ts";
import { type Cell, type Experiment, roles } from "../document/experiment.ts";
import { type ModelName, modelOf } from "../engine/catalogue.ts";
import type { Findings } from "../engine/findings.ts";
import type { Overview } from "../engine/protocol.ts";
import { withWordsSplit } from "../engine/split-words.ts";
import type { Words } from "../i18n/words.ts";
import { isJudged, judgingImports, judgingLines } from "./judging.ts";
import { comment, listing, literal, type Recipe, type Recipes } from "./recipe.ts";

type Found = Pick<Findings, "overview" | "end">;

const pixelsFunction = `def pixels(cells, count):
    return np.array([list(b64decode(cell)) or [0] * count for cell in cells]) / 255`;

const scalers = { none: undefined, range: "MinMaxScaler", standard: "StandardScaler" };

/** scikit-learn must be able to sort labels, and takes 0.5 for an amount. So any but the plainest become texts. */
function labelWriter(labels: Cell[]): (label: Cell) => Cell {
  const arePlain = labels.every(Number.isSafeInteger) || labels.every((label) => typeof label === "boolean");
  return arePlain ? (label) => label : String;
}

/** The features of a row or a query, with ordinal labels as their ranks and empty cells filled as the model fills them. */
function featureWriter({ overview }: Found, readsWords: boolean): (cells: Cell[]) => Cell[] {
  const writers = overview.features.map(({ labels }) => labelWriter(labels));
  const write = (cells: Cell[]): Cell[] =>
    overview.features.map(({ type, labels }, feature) => {
      const typical = overview.typical[feature] ?? null;
      const cell =
        cells[feature] ?? (type === "number" ? typical : isOpenEnded(type) ? "" : (labels[typical ?? 0] ?? null));
      if (type === "nominal") return writers[feature]?.(cell) ?? cell;
      return type === "ordinal" ? labels.indexOf(cell as string) : cell;
    });
  // A model of words counts a word the same in whichever column it stands.
  return readsWords
    ? (cells) => [
        write(cells)
          .filter((cell) => typeof cell === "string")
          .join(" "),
      ]
    : write;
}

function preparation(
  experiment: Experiment,
  { overview }: Found,
  { expansion, scaling, preparation: own }: Recipe,
): { imports: string[]; parts: string[] } {
  if (own) return { imports: [], parts: [own] };
  const model = modelOf(experiment);
  const isUsed = (feature: number): boolean =>
    !model?.scaling || overview.inputs.some((input) => input.feature === feature);
  const of = (...types: string[]): number[] =>
    overview.features.flatMap(({ type }, feature) => (types.includes(type) && isUsed(feature) ? [feature] : []));
  if (model?.input === "text") {
    return {
      imports: ["feature_extraction.text.CountVectorizer"],
      parts: ['(CountVectorizer(token_pattern=r"\\w\\S*", lowercase=False), 0)'],
    };
  }
  const scaler = model?.scaling ? scalers[scaling ?? experiment.scaling ?? model.scaling] : undefined;
  const steps = [scaler && `${scaler}()`, expansion].filter(Boolean);
  const [numbers, labels] = [of("number", "ordinal"), of("nominal")];
  const pictures = of("image").map((feature) => {
    const count = overview.inputs.filter((input) => input.feature === feature).length;
    return `(FunctionTransformer(pixels, kw_args={"count": ${count}}), ${feature})`;
  });
  return {
    imports: [
      ...(scaler && numbers.length > 0 ? [`preprocessing.${scaler}`] : []),
      ...(labels.length > 0 ? ["preprocessing.OneHotEncoder"] : []),
      ...(pictures.length > 0 ? ["preprocessing.FunctionTransformer"] : []),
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
      ...pictures,
    ],
  };
}

/** The model's inputs in the order of the script's columns: numbers, then labels as Python sorts them, then pixels. */
function inputsInOrder({ overview: { inputs, features } }: Found): Overview["inputs"] {
  const labelOf = ({ name, feature }: Overview["inputs"][number]): Cell =>
    labelWriter(features[feature]?.labels ?? [])(Object(name).is ?? null);
  const rankOf = ({ feature }: { feature: number }): number =>
    ["nominal", "image"].indexOf(features[feature]?.type ?? "");
  return [...inputs].sort(
    (a, b) => rankOf(a) - rankOf(b) || a.feature - b.feature || compareLabels(labelOf(a) ?? "", labelOf(b) ?? ""),
  );
}

/** A scikit-learn script for the same rows, split, scaling and model. The user's text is only ever in string literals. */
export function pythonScript(saved: Experiment, found: Found, words: Words, recipes: Recipes): string {
  const experiment = withWordsSplit(saved);
  const { table, target, queries = [], seed = 1 } = experiment;
  const { overview } = found;
  const rowsWith = (role: string): Cell[][] => table.rows.filter((_, row) => roles[overview.bulk[row] ?? 0] === role);
  const recipe = recipes[experiment.model.name as ModelName]?.(overview.params, {
    seed,
    trainingRows: rowsWith("train").length,
    isScaled: experiment.scaling !== "none",
    notices: found.end.result.notices.map(({ code }) => code),
    steps: found.end.story.steps,
    inputs: inputsInOrder(found),
    snapshot: found.end.snapshot,
    features: overview.features,
  }) as Recipe;
  const { imports, parts } = preparation(experiment, found, recipe);
  const names = featureNames(experiment);
  const hasTarget = overview.target !== null;
  const readsWords = modelOf(experiment)?.input === "text";
  const featureCells = featureWriter(found, readsWords);
  const targetCell =
    overview.target && overview.target.type !== "number" ? labelWriter(overview.target.labels) : (cell: Cell) => cell;
  const cellsOf = (row: Cell[]): Cell[] => [
    ...featureCells(names.map((name) => row[columnIndex(table, name)] ?? null)),
    ...(hasTarget ? [targetCell(row[columnIndex(table, target)] ?? null)] : []),
  ];
  const sets = (["train", "validation", "test"] as const).filter((role) => rowsWith(role).length > 0);
  const orders = overview.features
    .filter(({ type }) => type === "ordinal")
    .map(({ name, labels }) => `# ${literal(name)}: ${literal(labels)} = 0, 1, ...`);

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
  const plainEnd = [
    "model.fit(*split(train))\n",
    ...(hasTarget
      ? sets.map((role) => `print("${role} ${measure}:", model.score(*split(${role})))`)
      : (recipe.report ?? ['print("groups:", model[-1].labels_.tolist())'])),
    ...(queries.length > 0 && overview.predicts
      ? ['print("predictions:", model.predict(np.array(queries, dtype=object)).tolist())']
      : []),
  ];
  const { result } = found.end;
  const judging =
    hasTarget && isJudged(experiment)
      ? judgingLines({
          experiment,
          words,
          result,
          recipe,
          sets,
          positive: result.positive === undefined ? undefined : targetCell(result.positive),
          groupsOf: (role) => rowsWith(role).map((row) => row[columnIndex(table, experiment.groupBy)] ?? null),
          placeOf: (feature) => (readsWords ? 0 : names.indexOf(feature)),
        })
      : undefined;
  return [
    comment(words, "python.about"),
    ...(recipe.differences ?? []).map((difference) => comment(words, `python.${difference}`)),

    ...(imageFeature(experiment) ? ["from base64 import b64decode"] : []),
    "import numpy as np",
    ...(judging ? judgingImports : []),
    ...[...modules].map(([module, taken]) => `from sklearn.${module} import ${[...taken].join(", ")}`),
    "",
    `# ${literal([...(readsWords ? [names.join(" + ")] : names), ...(hasTarget ? [target] : [])])}`,
    ...orders,
    ...sets.map((role) => listing(role, rowsWith(role).map(cellsOf))),
    ...(queries.length > 0 ? [listing("queries", queries.map(featureCells))] : []),
    ...Object.entries(recipe.listings ?? {}).map(([name, rows]) => listing(name, rows)),
    "\n\ndef split(rows):",
    hasTarget
      ? "    return np.array([row[:-1] for row in rows], dtype=object), [row[-1] for row in rows]"
      : "    return np.array(rows, dtype=object), None",
    ...(imageFeature(experiment) ? [`\n\n${pixelsFunction}`] : []),
    ...(recipe.definition ? [`\n\n${recipe.definition}`] : []),
    `\n\nprepare = make_column_transformer(\n${parts.map((part) => `    ${part},\n`).join("")})`,
    `model = make_pipeline(prepare, ${recipe.estimator})`,
    ...(recipe.adjustment ? [recipe.adjustment] : []),
    ...(judging ?? plainEnd),
    "",
  ].join("\n");
}
