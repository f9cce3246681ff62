import { chmodSync, cpSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { forNode, forPages } from "./bundle.ts";
import { buildWasm } from "./cmake.ts";
import { generate } from "./generate.ts";

export async function buildAll(): Promise<void> {
  buildWasm();
  await generate();
  rmSync("dist", { recursive: true, force: true });
  const banner = {
    js: "/*! Plainfit, MIT licence. For the libraries inside, see THIRD-PARTY-NOTICES.md in the package. */",
  };
  await Promise.all([
    build({ ...forPages, banner, entryPoints: ["web/plainfit.ts"], outdir: "dist" }),
    build({ ...forPages, banner, entryPoints: ["web/site/playground.ts"], outdir: "dist/site" }),
    build({
      bundle: true,
      entryPoints: ["web/site/site.css"],
      loader: { ".woff2": "file" },
      assetNames: "[name]",
      outdir: "dist/site",
    }),
    build({
      ...forNode,
      banner: { js: "#!/usr/bin/env node" },
      entryPoints: ["web/cli/main.ts"],
      outfile: "dist/cli.js",
    }),
  ]);
  chmodSync("dist/cli.js", 0o755);
  for (const file of ["index.html", "icon.svg"]) cpSync(`web/site/${file}`, `dist/site/${file}`);
  cpSync("dist/plainfit.js", "dist/site/plainfit.js");
}
