import { execFileSync } from "node:child_process";
import { pairs, range } from "d3-array";
import { imageCell, usualSize } from "../web/document/pixels.ts";
import { centred, greysOf, type Stroke } from "../web/images/strokes.ts";
import type { Point } from "../web/plot/frame.ts";
import { Dice } from "./dice.ts";
import { python } from "./toolchain.ts";

// The gallery's pictures: real digits, and letters that are generated from strokes.

/** Each letter is strokes with ";" between them. A stroke is points in a square of ten, as two digits: x, and y downwards. */
const alphabets: Record<string, Record<string, string>> = {
  Latn: {
    a: "72 41 14 17 48 75 72;71 76 99",
    b: "20 24 29;25 53 85 88 59 28",
    e: "25 55 84 61 31 15 38 59 88",
    k: "20 25 29;73 25;35 89",
    s: "71 40 22 44 66 78 49 18",
  },
  Cyrl: {
    Б: "70 20;20 25 29;24 64 86 68 29",
    Д: "30 70;70 77;30 34 17;07 97;07 09;97 99",
    Ж: "50 59;10 45 19;90 65 99",
    Л: "19 37 40;40 80;80 89",
    Ф: "50 59;52 12 04 16 56 96 94 82 52",
  },
  Arab: {
    ب: "92 95 56 15 03;59",
    ح: "21 40 81;81 33 16 39 88",
    د: "41 64 87 58 18",
    س: "91 84 63;61 54 43;42 47 28 07 04",
    و: "74 44 42 61 73 76 48 19",
  },
};

/** Rounds a line's corners by cutting them off, again and again (Chaikin's method). */
function rounded(stroke: Stroke, times = 2): Stroke {
  const between = ([ax, ay]: Point, [bx, by]: Point): Point => [0.75 * ax + 0.25 * bx, 0.75 * ay + 0.25 * by];
  const cut = pairs(stroke).flatMap(([from, to]) => [between(from, to), between(to, from)]);
  return times === 0 || stroke.length < 3
    ? stroke
    : rounded([...stroke.slice(0, 1), ...cut, ...stroke.slice(-1)], times - 1);
}

/** One writing of a letter: slanted, stretched and turned a little, by an unsteady hand. */
function written(letter: string, dice: Dice): Stroke[] {
  const [slant, stretch, turn] = [dice.normal(0, 0.16, 3), dice.normal(1, 0.14, 3), dice.normal(0, 0.09, 3)];
  const moved = (point: string): Point => {
    const [x = 0, y = 0] = [...point].map((digit) => dice.normal(Number(digit), 0.4, 3) / 10);
    return [stretch * x + (slant - turn) * y, y + turn * x];
  };
  return letter.split(";").map((stroke) => rounded(stroke.split(" ").map(moved)));
}

/** Ten of each letter to learn from, and then ten of each to test on. With a `reach`, those stand up to so many pixels off centre. */
function lettersTable(alphabet: Record<string, string>, reach = 0): object {
  const dice = new Dice(19);
  const pictureOf = (letter: string, far: number): string => {
    const [across, down] = [far * (2 * dice.share() - 1), far * (2 * dice.share() - 1)];
    const strokes = centred(written(letter, dice), usualSize, reach || undefined);
    return imageCell(
      greysOf(
        strokes.map((stroke) => stroke.map(([x, y]) => [x + across, y + down])),
        usualSize,
      ),
    );
  };
  const drawn = (far: number): string[][] =>
    range(10).flatMap(() => Object.entries(alphabet).map(([name, letter]) => [pictureOf(letter, far), name]));
  const rows = [...drawn(0), ...drawn(reach)];
  return { rows, test: range(rows.length / 2, rows.length), query: pictureOf(Object.values(alphabet)[0] ?? "", reach) };
}

/** scikit-learn's copy. The last is kept out of the table, as the case to predict. */
function digitsTable(): object {
  const script =
    "from sklearn.datasets import load_digits as load; print([part.tolist() for part in load(return_X_y=True)])";
  const [pictures, digits]: [number[][], number[]] = JSON.parse(
    execFileSync(python(), ["-c", script], { encoding: "utf8" }),
  );
  const rows = pictures.map((counts, row) => [imageCell(counts.map((count) => (255 * count) / 16)), digits[row]]);
  return { query: rows.pop()?.[0], rows };
}

export function pictureTables(): Record<string, object> {
  const byScript = Object.entries(alphabets).flatMap(([script, alphabet]) => [
    [`letters ${script}`, lettersTable(alphabet)],
    [`shifted-letters ${script}`, lettersTable(alphabet, 3.5)],
  ]);
  return {
    digits: digitsTable(),
    "three-scripts": lettersTable(Object.assign({}, ...Object.values(alphabets))),
    ...Object.fromEntries(byScript),
  };
}
