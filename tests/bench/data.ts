/** Seeded numbers from 0 to 1. */
export function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
  };
}

/** Uniform points, each with a target. Every side gets them in the form that it takes, before the clock starts. */
export function dataOf(count, width, targetOf, type = "nominal") {
  const random = randomNumbers(count + width);
  const points = Array.from({ length: count }, () => Array.from({ length: width }, random));
  const targets = points.map((point) => targetOf?.(point, random));
  const columns = Array.from({ length: width }, (_, axis) => ({ name: `x${axis}`, type: "number" }));
  const table = targetOf
    ? { columns: [...columns, { name: "y", type }], rows: points.map((point, row) => [...point, targets[row]]) }
    : { columns, rows: points };
  const experiment = (name, params) => ({
    version: 1,
    table,
    ...(targetOf && { target: "y" }),
    scaling: "none",
    model: { name, params },
  });
  return { points, targets, flat: Float32Array.from(points.flat()), experiment };
}

export const shareEqual = (ours, theirs) =>
  Array.from(theirs).filter((value, place) => value === ours[place]).length / theirs.length;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
