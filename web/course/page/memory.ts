// Small things that a course's pages keep. The pages work as well where storage is refused.

function stored(key: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(localStorage.getItem(`plainfit:course:${key}`) ?? "");
  } catch {
    return undefined;
  }
}

export const recall = (key: string): Record<string, unknown> | undefined =>
  stored(key)?.version === 1 ? stored(key) : undefined;

export function remember(key: string, facts: object): void {
  try {
    if (!(Number(stored(key)?.version) > 1))
      localStorage.setItem(`plainfit:course:${key}`, JSON.stringify({ version: 1, ...facts }));
  } catch {
    // The exercises say so themselves when they cannot save.
  }
}
