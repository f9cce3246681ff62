import { Problem } from "./message.ts";

/** New values for places in a document, by JSON Pointer. "-" adds to a list, and null takes a key away. */
export type Changes = Record<string, unknown>;

export const keysOf = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
export const pointerTo = (...keys: (string | number)[]): string =>
  keys.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export const valueAt = (root: unknown, pointer: string): unknown =>
  keysOf(pointer).reduce((here, key) => (isNested(here) && Object.hasOwn(here, key) ? here[key] : undefined), root);

function withValue(parent: unknown, [key, ...deeper]: string[], value: unknown, pointer: string): unknown {
  if (key === undefined) return value;
  if (Array.isArray(parent)) {
    const place = key === "-" ? parent.length : Number(key);
    if (!(Number.isInteger(place) && place >= 0 && place <= parent.length))
      throw new Problem("problem.pointer", { path: { label: pointer } });
    return Object.assign([...parent], { [place]: withValue(parent[place], deeper, value, pointer) });
  }
  const { [key]: old, ...others } = isNested(parent) ? parent : {};
  return value === null && deeper.length === 0
    ? others
    : { ...(parent as object), [key]: withValue(old, deeper, value, pointer) };
}

export const applyChanges = (document: unknown, changes: Changes): unknown =>
  Object.entries(changes).reduce(
    (changed, [pointer, value]) => withValue(changed, keysOf(pointer), value, pointer),
    document,
  );

function addChanges(before: unknown, after: unknown, pointer: string, changes: Changes): void {
  if ((before ?? after ?? null) === null) return;
  const areAlike = isNested(before) && isNested(after) && Array.isArray(before) === Array.isArray(after);
  if (!areAlike || Number(after.length) < Number(before.length)) {
    changes[pointer] = after ?? null;
    return;
  }
  for (const key of Array.isArray(after) ? after.keys() : Object.keys({ ...before, ...after })) {
    const isAdded = Array.isArray(before) && !(key in before);
    if (!isAdded && before[key] === after[key]) continue;
    const place = pointer + pointerTo(key);
    if (isAdded) changes[place] = after[key];
    else addChanges(before[key], after[key], place, changes);
  }
}

/** The least that turns one document into another, so that a saved answer holds no whole table. */
export function changesBetween(before: unknown, after: unknown): Changes {
  const changes: Changes = {};
  if (before !== after) addChanges(before, after, "", changes);
  return changes;
}
