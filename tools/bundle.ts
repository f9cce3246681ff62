import { existsSync } from "node:fs";
import { build as bundleStyles } from "esbuild";
import { type InputOptions, type OutputChunk, type OutputOptions, type Plugin, rolldown } from "rolldown";
import { scriptTargets, styleTargets } from "./oldest-browsers.ts";

/** Stylesheets that scripts import become text, for constructed stylesheets. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  load: {
    filter: { id: /\.css$/ },
    async handler(path) {
      const { outputFiles } = await bundleStyles({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        // A shadow root can declare no font.
        loader: { ".woff2": "empty" },
        target: styleTargets,
      });
      return { code: outputFiles[0]?.text ?? "", moduleType: "text" };
    },
  },
};

/** Every file that has gone into a bundle, for the list of licences. */
export const bundledFiles = new Set<string>();

export async function bundle(input: InputOptions, output: OutputOptions): Promise<OutputChunk[]> {
  const bundler = await rolldown({
    platform: "browser",
    plugins: [stylesAsText],
    // Emscripten's glue asks for its own address, which it never uses here.
    transform: {
      target: scriptTargets,
      define: input.platform === "node" ? {} : { "import.meta.url": '""' },
    },
    ...input,
  });
  const written = await bundler.generate({ minify: true, comments: false, strict: true, ...output });
  const chunks = written.output.filter((each) => each.type === "chunk");
  for (const file of chunks.flatMap(({ moduleIds }) => moduleIds)) if (existsSync(file)) bundledFiles.add(file);
  return chunks;
}

/** An entry with all that it imports: a classic script, unless another format is given. */
export async function bundleText(entry: string, output: OutputOptions = {}, input: InputOptions = {}): Promise<string> {
  const [chunk] = await bundle({ input: entry, ...input }, { format: "iife", codeSplitting: false, ...output });
  return chunk?.code ?? "";
}
