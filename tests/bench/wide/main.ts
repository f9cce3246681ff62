import { rmSync, writeFileSync } from "node:fs";
import { group, mean } from "d3-array";
import { limits } from "../../../web/document/limits.ts";
import { casesFor } from "./cases.ts";
import { startScikit } from "./scikit.ts";
import { inCommand, inModule, inWidget, openWidgetPage } from "./ways.ts";

const path = `build/bench/case-${process.pid}.json`;
/** Both sides repeat a case so often, or until it has taken so many milliseconds, and the median counts. */
const patience = { rounds: 9, enough: 200 };

async function medianOf(run, { rounds, enough }) {
  const runs = [];
  while (runs.length < rounds && runs.reduce((sum, { time }) => sum + time, 0) < enough) runs.push(await run());
  return runs.sort((one, other) => one.time - other.time)[Math.floor((runs.length - 1) / 2)];
}

const rounded = (number) => (number === undefined ? undefined : Number(number.toPrecision(3)));

/** The command's peer is a Python process too, so it also starts, imports and reads the file. */
function ratiosOf({ module, command, widget, scikit, scikitProcess }) {
  return { module: scikit / module, command: scikitProcess / command, widget: scikit / widget };
}

function summaryOf(cases) {
  const ratios = cases.map(ratiosOf);
  const overall = (way) => rounded(Math.exp(mean(ratios, (each) => Math.log(each[way]))));
  const worst = cases[ratios.findIndex(({ module }) => ratios.every((other) => module <= other.module))];
  return {
    cases: cases.length,
    module: overall("module"),
    command: overall("command"),
    widget: overall("widget"),
    "over 1.5 times slower": ratios.filter(({ module }) => module < 1 / 1.5).length,
    worst: `${rounded(ratiosOf(worst).module)} (${worst.name}, ${worst.shape}, ${worst.rows})`,
  };
}

function report(cases) {
  const raced = cases.filter(({ scikit }) => scikit);
  if (raced.length === 0) return;
  console.log("Geometric means of scikit-learn's time over ours");
  for (const key of ["name", "shape", "rows"])
    console.table(
      Object.fromEntries([...group(raced, (each) => each[key])].map(([name, own]) => [name, summaryOf(own)])),
    );
  console.table({ all: summaryOf(raced) });
}

/** Prints a line of milliseconds for each case whose name, shape and rows match `only`, and then the ratios. */
export async function wideBenchmark(browser, origin, { seed = "0", only = "", ways = "module,command,widget" }) {
  const [scikit, page] = [await startScikit(patience), await openWidgetPage(browser, origin)];
  const cases = [];
  for (const { name, shape, rows, hasPeer, experiment: make } of casesFor(Number(seed))) {
    if (!new RegExp(only).test(`${name} ${shape} ${rows}`)) continue;
    // Every side reads the same file.
    const text = JSON.stringify(make());
    writeFileSync(path, text);
    const experiment = JSON.parse(text);
    const timed = (way, run, rounds) => (ways.includes(way) ? medianOf(run, { ...patience, rounds }) : undefined);
    const module = await medianOf(() => inModule(experiment), patience);
    const peer = hasPeer ? await scikit.time(name, experiment, path) : undefined;
    const figures = {
      module: module.time,
      command: text.length > limits.bytes ? undefined : (await timed("command", () => inCommand(path), 1))?.time,
      widget: (await timed("widget", () => inWidget(page, path), 3))?.time,
      scikit: peer?.time,
      scikitProcess: peer && scikit.startUp + peer.reading + peer.time,
      score: module.score,
      scikitScore: peer?.score ?? undefined,
    };
    cases.push({ name, shape, rows, ...figures });
    console.log(
      JSON.stringify({ name, shape, rows, ...figures }, (_, value) => (value?.toPrecision ? rounded(value) : value)),
    );
  }
  rmSync(path, { force: true });
  scikit.close();
  await page.close();
  report(cases);
}
