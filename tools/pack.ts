import { execFileSync } from "node:child_process";
import { toolchain } from "./toolchain.ts";

// Emscripten needs Python, so that is at hand, and its standard library writes both formats.

function packWith(module: string, options: string, input: Buffer | string): string {
  const script = `import ${module}, sys; sys.stdout.buffer.write(${module}.compress(sys.stdin.buffer.read(), ${options}))`;
  return execFileSync("python3", ["-c", script], { input, env: toolchain() }).toString("base64");
}

/** xz makes the Wasm a fifth smaller than gzip does. */
export function packWasm(bytes: Buffer): string {
  const filter = "dict(id=lzma.FILTER_LZMA2, preset=9 | lzma.PRESET_EXTREME, dict_size=2**20, lc=4, pb=0)";
  return packWith("lzma", `check=lzma.CHECK_CRC32, filters=[${filter}]`, bytes);
}

/** bzip2 does the same for text, and can be unpacked where Wasm is forbidden, which the page must be able to say. */
export function packLines(lines: string[]): string {
  const broken = lines.find((line) => line.includes("\n"));
  if (broken) throw new Error(`A message has a line break: ${broken}`);
  return packWith("bz2", "1", lines.join("\n"));
}
