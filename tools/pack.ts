import { execFileSync } from "node:child_process";
import { toolchain } from "./toolchain.ts";

/** xz makes the Wasm a fifth smaller than gzip does. Emscripten needs Python, so that is at hand to write it. */
export function packWasm(bytes: Buffer): string {
  const filter = "dict(id=lzma.FILTER_LZMA2, preset=9 | lzma.PRESET_EXTREME, dict_size=2**20, lc=4, pb=0)";
  const script = `import lzma, sys; sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=[${filter}]))`;
  return execFileSync("python3", ["-c", script], { input: bytes, env: toolchain() }).toString("base64");
}
