// Tables of many shapes, each with a target that is partly a line, partly a curve and partly noise.
import { randomNumbers } from "../data.ts";

const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const bell = (random) => 2 * (random() + random() + random()) - 3;
/** Early places are the likeliest, as with real labels and words. */
const skewed = (count, random) => Math.floor(count * random() ** 2);

function messageOf(random, words) {
  const topic = random() < 0.3 ? 1 : 0;
  const word = () => `w${(Math.floor(words ** random()) + (random() < 0.2 ? 7 * topic : 0)).toString(36)}`;
  return { cells: [`${times(5 + skewed(20, random), word).join(" ")}.`], value: topic + 0.1 * bell(random) };
}

function rowOf({ numbers = 0, labels = [], ratings, shared = 0 }, random) {
  const common = bell(random);
  const amounts = times(numbers, () =>
    ratings ? 1 + Math.floor(ratings * random()) : shared * common + Math.sqrt(1 - shared ** 2) * bell(random),
  );
  const places = labels.map((count) => skewed(count, random));
  const line = amounts.reduce((sum, amount, axis) => sum + (amount * Math.cos(axis)) / Math.sqrt(1 + axis), 0);
  const value = places.reduce(
    (sum, place) => sum + Math.sin(place),
    line + Math.sin(2 * amounts[0]) + bell(random) / 2,
  );
  return { cells: [...amounts, ...places.map((place) => `label ${place}`)], value };
}

/** Classes are equal shares of the rows, from the lowest values to the highest. */
function classesOf(values, count) {
  const classes = [];
  const order = [...values.keys()].sort((one, other) => values[one] - values[other]);
  for (const [rank, row] of order.entries()) classes[row] = `class ${Math.floor((rank * count) / values.length)}`;
  return classes;
}

/** `target` is "classes", "numbers" or "none". */
export function tableOf(shape, count, target, seed) {
  const random = randomNumbers(seed + count);
  const drawn = times(count, () => (shape.words ? messageOf(random, shape.words) : rowOf(shape, random)));
  const columns = drawn[0].cells.map((_, place) => (shape.words ? { name: "message", type: "text" } : `x${place}`));
  if (target === "none") return { columns, rows: drawn.map(({ cells }) => cells) };
  const values = drawn.map(({ value }) => value);
  const targets = target === "numbers" ? values : classesOf(values, shape.classes ?? 2);
  return { columns: [...columns, "y"], rows: drawn.map(({ cells }, row) => [...cells, targets[row]]) };
}

const usualShapes = {
  narrow: { numbers: 2 },
  ten: { numbers: 10 },
  wide: { numbers: 49 },
  labels: { numbers: 3, labels: [4, 12, 30] },
  "many-labels": { numbers: 2, labels: [200], mostRows: 10_000 },
  "many-classes": { numbers: 10, classes: 150, mostRows: 10_000 },
  repeats: { numbers: 2, ratings: 5 },
  correlated: { numbers: 10, shared: 0.995 },
  messages: { words: 20_000 },
};

/** The seed 0 gives the usual shapes. Any other draws their sizes anew, from half to one and a half times the usual. */
export function shapesFor(seed) {
  const random = randomNumbers(seed);
  const varied = (size, most = Number.POSITIVE_INFINITY) =>
    size && (seed === 0 ? size : Math.min(most, Math.ceil(size * (0.5 + random()))));
  return Object.entries(usualShapes).map(([name, shape]) => ({
    ...shape,
    name,
    numbers: varied(shape.numbers, 49),
    labels: shape.labels?.map((count) => varied(count)),
    classes: varied(shape.classes, 200),
    ratings: varied(shape.ratings),
    words: varied(shape.words),
  }));
}
