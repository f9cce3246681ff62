import { type BuildOptions, build, type Plugin } from "esbuild";
import { minify } from "terser";

/** Stylesheets that scripts import become text, for constructed stylesheets. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
};

const common: BuildOptions = { bundle: true, logLevel: "warning", target: "es2022", legalComments: "none" };

/** A classic script. */
export const forPages: BuildOptions = {
  ...common,
  format: "iife",
  minify: true,
  // Emscripten's glue asks for its own address, which it never uses here.
  define: { "import.meta.url": '""' },
  plugins: [stylesAsText],
};

export const forCommand: BuildOptions = {
  ...common,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  loader: { ".txt": "text" },
  // xz-decompress is CommonJS, and requires a module of Node's.
  banner: { js: '#!/usr/bin/env node\nconst require = (await import("node:module")).createRequire(import.meta.url);' },
};

export async function bundleText(entry: string, globalName: string): Promise<string> {
  const { outputFiles } = await build({ ...forPages, entryPoints: [entry], globalName, write: false });
  return outputFiles?.[0]?.text ?? "";
}

/** A little smaller than esbuild leaves it, and all ASCII, which survives any charset that a host page declares. */
export async function finishScript(script: string): Promise<string> {
  const { code = "" } = await minify(script, { ecma: 2020, compress: { passes: 2 } });
  return code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
