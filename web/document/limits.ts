import { Problem } from "./message.ts";

export const limits = { rows: 500_000, columns: 500, cells: 5_000_000, bytes: 64 * 2 ** 20 };

export function checkBytes(count: number): void {
  if (count > limits.bytes) throw new Problem("problem.too-many-bytes", { max: limits.bytes / 2 ** 20 });
}

/** `slack` allows for a title, a header and empty lines, while a file's rows are not yet told from those. */
export function checkTableSize(rows: number, columns: number, slack = 0): void {
  if (rows - slack > limits.rows) throw new Problem("problem.too-many-rows", { max: limits.rows });
  if (columns - slack > limits.columns) throw new Problem("problem.too-many-columns", { max: limits.columns });
  if ((rows - slack) * columns > limits.cells) throw new Problem("problem.too-many-cells", { max: limits.cells });
}
