import { execFileSync } from "node:child_process";
import { toolchain } from "./toolchain.ts";

/** xz makes the Wasm and Python a fifth smaller than gzip does. Emscripten needs Python, so that is at hand to write it. */
export function pack(bytes: Buffer): string {
  const filter = `dict(id=lzma.FILTER_LZMA2, preset=9 | lzma.PRESET_EXTREME, dict_size=min(2**22, ${bytes.length}), lc=4, pb=0)`;
  const script = `import lzma, sys; sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=[${filter}]))`;
  return execFileSync("python3", ["-c", script], { input: bytes, env: toolchain(), maxBuffer: 2 ** 24 }).toString(
    "base64",
  );
}
