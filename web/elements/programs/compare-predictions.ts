import { extent, range } from "d3-array";
import { runProgram } from "#runner";
import { applyChanges, valueAt } from "../../document/changes.ts";
import { columnIndex, featureNames, numbersOf } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import type { Engine } from "../../engine/engine.ts";
import { Session } from "../../engine/session.ts";
import type { Comparison } from "../../exercises/program-findings.ts";
import { type Domain, roomyDomain } from "../../plot/axis.ts";

export interface Place {
  at: number[];
  own: unknown;
  ours: Cell;
  differs: boolean;
}

export interface Compared {
  /** One or two features. The others stay as the query has them. */
  axes: { name: string; domain: Domain; count: number }[];
  places: Place[];
}

/** The program's predictions and the model's over a grid. None if there is nothing to plot, or the program is too slow. */
export async function comparePredictions(engine: Engine, comparison: Comparison): Promise<Compared | undefined> {
  const { experiment, query, pointers, job, tolerance } = comparison;
  const { table } = experiment;
  const features = featureNames(experiment);
  const isFree = (name: string): boolean =>
    table.columns[columnIndex(table, name)]?.type === "number" &&
    pointers.some((pointer) => `/queries/${query}/${features.indexOf(name)}/`.startsWith(`${pointer}/`));
  const names = features.filter(isFree).slice(0, 2);
  const axes = names.map((name) => ({
    name,
    domain: roomyDomain(...extent(numbersOf(table, columnIndex(table, name)))),
    count: names.length === 1 ? 100 : 22,
  }));
  if (axes.length === 0) return undefined;
  const grid = axes.reduce<number[][]>(
    (places, { domain: [min, max], count }) =>
      places.flatMap((place) => range(count).map((cell) => [...place, min + ((max - min) * (cell + 0.5)) / count])),
    [[]],
  );
  const queries = grid.map((at) =>
    features.map((name, feature) => at[names.indexOf(name)] ?? experiment.queries?.[query]?.[feature] ?? null),
  );
  const calls = queries.map((cells) => {
    const asked = applyChanges(experiment, { [`/queries/${query}`]: cells });
    return pointers.map((pointer) => valueAt(asked, pointer));
  });
  const session = new Session(engine);
  const [{ result }, { returned }] = await Promise.all([
    session.run({ ...experiment, queries }).finally(() => session.close()),
    runProgram({ ...job, calls, ignoresOutput: true }),
  ]);
  if (returned.length < calls.length) return undefined;
  const tied = new Set(
    result.notices.flatMap(({ code, args }) => (code === "notice.tied-query" ? Number(args.number) - 1 : [])),
  );
  const places = grid.map((at, place): Place => {
    const [own, ours = null] = [Object(returned[place]).value, result.predictions[place]];
    const isSame =
      typeof own === "number" && typeof ours === "number" ? Math.abs(own - ours) <= tolerance : own === ours;
    return { at, own, ours, differs: !isSame && !tied.has(place) };
  });
  return { axes, places };
}
