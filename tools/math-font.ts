import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const subsetFont: (font: Buffer, text: string, options: object) => Promise<Buffer> = createRequire(import.meta.url)(
  "subset-font",
);

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** Most phones have no font in which roots and brackets can grow, so lessons bring the little of one that school formulas need. */
export async function writeMathFont(): Promise<void> {
  const italics = between(0x1d434, 0x1d467) + between(0x1d6fc, 0x1d71b);
  const font = readFileSync("node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2");
  writeFileSync(
    "build/generated/math.woff2",
    await subsetFont(font, `${between(32, 126)}${italics}ℎΔΣ×·−±√∑∏≤≥≠≈←→∞∂′‾¯ˆ∣‖⋅∈`, { targetFormat: "woff2" }),
  );
}
