import { extent } from "d3-array";
import { pointerTo, valueAt } from "../../document/changes.ts";
import { columnIndex, featureNames, isOpenEnded, labelsOf, numbersOf } from "../../document/columns.ts";
import type { Experiment, Label } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { modelOf } from "../../engine/catalogue.ts";
import type { Result } from "../../engine/protocol.ts";
import { figureQuestions, readyQuestions } from "../../families/gallery.ts";
import { grainOf } from "../../plot/axis.ts";

/** Something that can be asked about an experiment. Its name, which is also the first prompt, is `ask.<key>`. */
export interface Question {
  key: string;
  args?: Arguments | undefined;
  fields: Record<string, unknown>;
  /** For a goal: a first bound, somewhat better than the score is now. */
  bound?: number | undefined;
}

/** Whether a goal for this score is to raise it. */
export const isToRaise = (ask: string): boolean => !/\/(mse|cost)$/.test(ask);

function goalAt(ask: string, result: Result | undefined): Pick<Question, "fields" | "bound"> {
  const now = Number(valueAt(result, ask) ?? 0);
  return {
    fields: { kind: "goal", goal: [{ ask }] },
    bound: isToRaise(ask) ? Math.ceil(100 * now + 25 * (1 - now)) / 100 : Number((0.8 * now).toPrecision(2)),
  };
}

const mostGroups = 6;

const scoredRoles = ["test", "validation", "train"] as const;
type Offer = [question: Question, applies: unknown];

function offers(role: (typeof scoredRoles)[number], experiment?: Experiment, result?: Result): Offer[] {
  const { metrics = {}, predictions = [] } = result ?? {};
  const model = experiment && modelOf(experiment);
  const [hasClasses, hasNumbers] = [metrics.train?.accuracy !== undefined, metrics.train?.mse !== undefined];

  const args = { role: { term: `role.${role}` } };
  const asking = (key: string, kind: string, ask: string): Question => ({ key, fields: { kind, ask } });
  const yes = experiment
    ? labelsOf(experiment.table, columnIndex(experiment.table, experiment.target)).indexOf(result?.positive as Label)
    : -1;
  const ofYes = (measure: string): Question => ({
    ...asking("score-of-class", "value", `/metrics/${role}/${measure}/${yes}`),
    args: { ...args, measure: { term: `score.${measure}` }, class: { label: result?.positive } },
  });
  const score = (measure: string): Question => ({
    ...asking("score", "value", `/metrics/${role}/${measure}`),
    args: { ...args, measure: { term: `score.${measure}` } },
  });
  // A goal is reached by trying, which would use up the test rows.
  const tried = metrics.validation ? "validation" : role;
  const triedArgs = { role: { term: `role.${tried}` } };
  const goal = (measure: string): Question => ({
    key: `goal-${measure}`,
    args: triedArgs,
    ...goalAt(`/metrics/${tried}/${measure}`, result),
  });
  const goalOfYes = (measure: string): Question => ({
    key: "goal-of-class",
    args: { ...ofYes(measure).args, ...triedArgs },
    ...goalAt(`/metrics/${tried}/${measure}/${yes}`, result),
  });
  const ofGroup = (group: string): Offer[] => {
    const [measure, ...place] = yes >= 0 ? ["recall", yes] : [hasClasses ? "accuracy" : "mse"];
    const askOn = (rows: string): string => pointerTo("metrics", rows, "groups", group, measure as string, ...place);
    const named = { group: { label: group }, measure: { term: `score.${measure}` } };
    const isKnown = (rows: string): boolean => typeof valueAt(result, askOn(rows)) === "number";
    return [
      [{ ...asking("score-of-group", "value", askOn(role)), args: { ...named, ...args } }, isKnown(role)],
      [
        { key: "goal-of-group", args: { ...named, ...triedArgs }, ...goalAt(askOn(tried), result) },
        hasClasses && isKnown(tried),
      ],
    ];
  };
  return [
    [asking("prediction", "value", "/predictions/0"), predictions.length > 0 && model?.target !== "none"],
    ...readyQuestions.map(
      ({ key, kind, ask, applies }): Offer => [{ key, fields: { kind, ask } }, result && applies(result)],
    ),
    ...(result ? figureQuestions(result) : []).map(
      ({ key, ask, args: named }): Offer => [{ ...asking(key, "value", ask), args: named }, true],
    ),
    [score("accuracy"), hasClasses],
    ...["precision", "recall", "f1"].map((measure): Offer => [ofYes(measure), yes >= 0]),
    [score("auc"), typeof metrics[role]?.auc === "number"],
    [score("cost"), experiment?.costs && yes >= 0],
    [score("mae"), hasNumbers],
    [score("mse"), hasNumbers],
    [{ ...asking("misclassified", "rows", `/misclassified/${role}`), args }, hasClasses],

    [{ key: "steps", fields: { kind: "steps", count: 2 } }, model?.hasDrill],
    [goal("accuracy"), hasClasses],
    [goal("mse"), hasNumbers],
    [goal("cost"), experiment?.costs && yes >= 0],
    ...["recall", "f1"].map((measure): Offer => [goalOfYes(measure), yes >= 0]),
    ...Object.keys(metrics[role]?.groups ?? {})
      .slice(0, mostGroups)
      .flatMap(ofGroup),
    [
      asking("program", "program", "/predictions/0"),
      predictions.length > 0 && (model?.input === "table" || model?.input === "image") && model.target !== "none",
    ],
    [{ key: "output", fields: { kind: "value" } }, true],
    ...["choice", "sort", "order", "blanks", "line", "written", "card"].map(
      (kind): Offer => [{ key: kind, fields: { kind } }, true],
    ),
  ];
}

export function questionsAbout(experiment: Experiment, result: Result | undefined): Question[] {
  const role = scoredRoles.find((each) => result?.metrics[each]) ?? "train";
  return offers(role, experiment, result).flatMap(([question, applies]) => (applies ? [question] : []));
}

export const everyQuestion = (): Question[] =>
  scoredRoles.flatMap((role) => offers(role).map(([question]) => question));

/** Tells questions apart. */
export const questionName = ({ fields }: Question): string => JSON.stringify(fields);

/** Draws each value of the first case from its column's range. */
export function variantsOf(experiment: Experiment): object[] {
  const { table } = experiment;
  return featureNames(experiment).flatMap((name, feature): object[] => {
    const column = columnIndex(table, name);
    const at = `/queries/0/${feature}`;
    if (table.columns[column]?.type !== "number")
      return isOpenEnded(table.columns[column]?.type) ? [] : [{ at, oneOf: labelsOf(table, column) }];
    const numbers = numbersOf(table, column).filter(Number.isFinite);
    const [min = 0, max = 0] = extent(numbers);
    const step = Math.max(
      numbers.every(Number.isInteger) ? 1 : 1e-6,
      grainOf({ title: "", domain: [min, max + (max === min ? 1 : 0)] }),
    );
    return [{ at, from: Number((Math.floor(min / step) * step).toPrecision(12)), to: max, step }];
  });
}
