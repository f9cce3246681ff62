import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { type BuildOptions, build } from "esbuild";
import { courseSchema, lessonSchema } from "../web/course/folder.ts";
import { experimentSchema } from "../web/document/experiment.ts";
import { finishScript, forCommand, forPages } from "./bundle.ts";
import { buildWasm } from "./cmake.ts";
import { generate } from "./generate.ts";
import { licences } from "./licences.ts";
import { run, toErrors } from "./shell.ts";

const banner = {
  js: "/*! Plainfit, MIT licence. For the libraries inside, see dist/licences.txt in the package. */",
};

const scripts = (outdir: string, ...entryPoints: string[]): BuildOptions => ({
  ...forPages,
  banner,
  entryPoints,
  entryNames: "[name]",
  outdir,
});
const styles = (outdir: string, entry: string): BuildOptions => ({
  bundle: true,
  minify: true,
  entryPoints: [entry],
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  outdir,
});

async function writeSchemas(): Promise<void> {
  // Imported late, since the kinds use what the build has generated.
  const { exerciseSchema } = await import("../web/exercises/exercise.ts");
  mkdirSync("dist/schemas");
  for (const [name, schema] of Object.entries({
    experiment: experimentSchema,
    exercise: exerciseSchema,
    course: courseSchema,
    lesson: lessonSchema,
  })) {
    writeFileSync(`dist/schemas/${name}.json`, JSON.stringify(toJsonSchema(schema), null, 1));
  }
}

function copyFiles(): void {
  const page = readFileSync("web/site/index.html", "utf8");
  for (const [name, script] of Object.entries({ index: "playground", teacher: "teacher", embed: "embed" })) {
    writeFileSync(`dist/site/${name}.html`, page.replace("playground.js", `${script}.js`));
  }
  cpSync("web/library/api.d.ts", "dist/index.d.ts");
  cpSync("web/site/icon.svg", "dist/site/icon.svg");
  cpSync("web/course/template", "dist/template", { recursive: true });
  for (const [adapter, folder] of Object.entries({
    quarto: "dist/quarto/_extensions/plainfit",
    mkdocs: "dist/mkdocs",
  })) {
    cpSync(`web/hosts/${adapter}`, folder, { recursive: true });
    cpSync("dist/plainfit.js", `${folder}/plainfit.js`);
  }
  cpSync("dist/plainfit.js", "dist/site/plainfit.js");
  writeFileSync(
    "dist/site/plainfit-source.js",
    `globalThis.plainfitSource = ${JSON.stringify(readFileSync("dist/plainfit.js", "utf8"))};`,
  );
}

export async function buildAll(): Promise<void> {
  buildWasm();
  await generate();
  rmSync("dist", { recursive: true, force: true });
  const bundles: BuildOptions[] = [
    scripts("dist", "web/plainfit.ts"),
    scripts(
      "dist/site",
      "web/site/playground.ts",
      "web/site/teacher/teacher.ts",
      "web/site/embed.ts",
      "web/hosts/frame.ts",
    ),
    scripts("dist/course", "web/course/page/course.ts", "web/course/page/offline.ts"),
    styles("dist/site", "web/site/site.css"),
    styles("dist/course", "web/course/page/course.css"),
    { ...forPages, banner, format: "esm", entryPoints: ["web/library/index.ts"], outfile: "dist/index.js" },
    { ...forCommand, entryPoints: ["web/cli/main.ts"], outfile: "dist/cli.js" },
  ];
  const built = await Promise.all(bundles.map((options) => build({ ...options, metafile: true })));
  writeFileSync("dist/plainfit.js", await finishScript(readFileSync("dist/plainfit.js", "utf8")));
  const notices = licences(built.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
  for (const folder of ["dist", "dist/site"]) writeFileSync(`${folder}/licences.txt`, notices);
  chmodSync("dist/cli.js", 0o755);
  await writeSchemas();
  copyFiles();
  run(process.execPath, ["dist/cli.js", "build", "course", "--out", "dist/site/course"], process.env, toErrors);
}
