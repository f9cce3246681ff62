/** Whether two values would be written as the same JSON, with nothing counting as null. */
export const isSameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
