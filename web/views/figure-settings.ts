import type { Message } from "../document/message.ts";
import type { Domain } from "../plot/axis.ts";
import type { Point } from "../plot/frame.ts";
import type { Stage } from "./stage.ts";

// The attributes by which an author sets up a figure. Each is a list of entries with ";" between.

type Attributed = Pick<Stage, "attribute">;

const mostLines = 8;
const mostStops = 2000;

const entriesOf = (stage: Attributed, name: string): string[][] =>
  (stage.attribute(name) ?? "")
    .split(";")
    .filter((entry) => entry.trim() !== "")
    .map((entry) => entry.trim().split(/\s+/));

const numbersIn = (words: string[]): number[] => words.map((word) => Number(word.replace("\u2212", "-")));

const isSpan = ([min = 0, max = 0]: number[]): boolean => min < max && Math.max(-min, max) < 1e50;

function isRange(words: string[]): boolean {
  return words.length === 2 && isSpan(numbersIn(words));
}

function isLine(words: string[], place: number): boolean {
  return place < mostLines && words.length === 2 && numbersIn(words).every(Number.isFinite);
}

function isSlider([, ...words]: string[]): boolean {
  const [min = 0, max = 0, step = max - min] = numbersIn(words);
  return words.length <= 3 && isSpan([min, max]) && words.length >= 2 && step > 0 && (max - min) / step <= mostStops;
}

export function authoredRange(stage: Attributed, axis: "x" | "y"): Domain | undefined {
  const [min, max] = numbersIn(entriesOf(stage, `${axis}-range`).find(isRange) ?? []);
  return min === undefined || max === undefined ? undefined : [min, max];
}

/** Each as its slope and its intercept. */
export const authoredLines = (stage: Attributed): Point[] =>
  entriesOf(stage, "lines")
    .filter(isLine)
    .map((words) => numbersIn(words) as [number, number]);

export const authoredSlider = (stage: Attributed, name: string): number[] | undefined =>
  entriesOf(stage, "sliders")
    .filter((entry) => entry[0] === name && isSlider(entry))
    .map(([, ...words]) => numbersIn(words))[0];

const forms = {
  "x-range": { isSound: isRange, example: "0 10" },
  "y-range": { isSound: isRange, example: "0 10" },
  lines: { isSound: isLine, example: "2 0; -0.5 4" },
  sliders: { isSound: isSlider, example: "k 1 9 2" },
};

/** An entry that cannot be read is left out, and named here. */
export const figureFaults = (stage: Attributed): Message[] =>
  Object.entries(forms).flatMap(([name, { isSound, example }]) =>
    entriesOf(stage, name)
      .filter((words, place) => !isSound(words, place))
      .map((words) => ({
        code: "problem.figure-setting",
        args: { name, value: { label: words.join(" ") }, example: { formula: [`${name}="${example}"`] } },
      })),
  );
