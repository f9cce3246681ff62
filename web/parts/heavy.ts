/** The parts that plainfit.js leaves out, and loads from `parts/` beside it. */
export const heavyParts = ["editor", "python", "javascript", "deep"];
