import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { toJsonSchema } from "@valibot/to-json-schema";
import { build as bundleStyles } from "esbuild";
import { inComment } from "../web/hosts/script-text.ts";
import { heavyParts } from "../web/parts/heavy.ts";
import type { Sources } from "../web/site/builder/sources.ts";
import { bundledFiles, bundleText } from "./bundle.ts";
import { buildWasm } from "./cmake.ts";
import { generate } from "./generate.ts";
import { licences } from "./licences.ts";
import { styleTargets } from "./oldest-browsers.ts";
import { buildParts } from "./parts.ts";
import { run, toErrors } from "./shell.ts";

const banner =
  "/*! Plainfit, MIT licence. For the libraries inside, see the end of this file, or else licences.txt beside or above it. */\n";

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const isLight = (name: string): boolean => !heavyParts.includes(name);

/** All that runs in a page, with the licences of that. */
async function writePageScripts(): Promise<void> {
  const { loadable, script } = await buildParts();
  const small = {
    "site/frame": "hosts/frame",
    "course/course": "course/page/course",
    "course/offline": "course/page/offline",
  };
  for (const [name, entry] of Object.entries(small))
    write(`dist/${name}.js`, banner + (await bundleText(`web/${entry}.ts`)));
  const notices = licences([...bundledFiles]);
  for (const folder of ["site", "parts"]) write(`dist/${folder}/licences.txt`, notices);

  const forLessons = [...loadable].filter(([name]) => !name.startsWith("site-"));
  write(
    "dist/plainfit.js",
    banner + script("base", "parts/", forLessons.map(([name]) => name).filter(isLight)) + inComment(notices),
  );
  write("dist/parts/base.js", banner + script("base", "./"));
  for (const [name, text] of forLessons) write(`dist/parts/${name}.js`, text);
  for (const [name, text] of loadable) write(`dist/site/parts/${name}.js`, text);
  for (const page of ["playground", "embed", "translate"] as const)
    write(`dist/site/${page}.js`, banner + script(page, "parts/"));
  // It goes into each course's site, which has only its learners' parts.
  const marking = [...loadable.keys()].filter((name) => /language-|engine|^deep|table-reader/.test(name));
  write("dist/site/teacher.js", banner + script("teacher", "parts/", marking));
  const sources: Sources = {
    parts: { ...Object.fromEntries(forLessons), base: banner + script("base", "parts/") },
    page: readFileSync("dist/course/course.js", "utf8"),
    styles: readFileSync("dist/single-file.css", "utf8"),
    licences: notices,
  };
  write("dist/site/plainfit-source.js", `globalThis.plainfitSources = ${JSON.stringify(sources)};`);
}

async function writeOtherScripts(): Promise<void> {
  const library = await bundleText("web/library/index.ts", { format: "esm" });
  write("dist/index.js", banner + library + inComment(licences([...bundledFiles])));
  const command = await bundleText(
    "web/cli/main.ts",
    { format: "esm", minify: false },
    { platform: "node", moduleTypes: { ".txt": "text" }, resolve: { mainFields: ["module", "main"] } },
  );
  write("dist/cli.js", `#!/usr/bin/env node\n${command}`);
  chmodSync("dist/cli.js", 0o755);
  write("dist/licences.txt", licences([...bundledFiles]));
}

async function writeStyles(): Promise<void> {
  for (const [outdir, entry] of Object.entries({
    "dist/site": "web/site/site.css",
    "dist/course": "web/course/page/course.css",
  })) {
    const options = { bundle: true, minify: true, assetNames: "[name]", target: styleTargets };
    const { metafile } = await bundleStyles({
      ...options,
      metafile: true,
      entryPoints: [entry],
      loader: { ".woff2": "file" },
      outdir,
    });
    for (const file of Object.keys(metafile.inputs)) bundledFiles.add(file);
  }
  const alone = { entryPoints: ["web/course/page/course.css"], outfile: "dist/single-file.css", target: styleTargets };
  await bundleStyles({ ...alone, bundle: true, minify: true, loader: { ".woff2": "dataurl" } });
}

async function writeSchemas(): Promise<void> {
  // Imported late, since they use what the build has generated.
  const { courseSchema, lessonSchema } = await import("../web/course/folder.ts");
  const { experimentSchema } = await import("../web/document/experiment.ts");
  const { packSchema } = await import("../web/i18n/packs.ts");
  const { exerciseSchema } = await import("../web/exercises/exercise.ts");
  mkdirSync("dist/schemas");
  for (const [name, schema] of Object.entries({
    experiment: experimentSchema,
    exercise: exerciseSchema,
    course: courseSchema,
    lesson: lessonSchema,
    language: packSchema,
  })) {
    writeFileSync(`dist/schemas/${name}.json`, JSON.stringify(toJsonSchema(schema), null, 1));
  }
}

async function writeThumbnails(): Promise<void> {
  const { connectHere } = await import("../web/engine/connect-here.ts");
  const { Engine } = await import("../web/engine/engine.ts");
  const { examples, sketches } = await import("../web/families/gallery.ts");
  const { documentOf } = await import("../web/gallery/open-example.ts");
  const { thumbnailOf } = await import("../web/gallery/thumbnail.ts");
  const engine = new Engine(connectHere);
  for (const example of examples) {
    // A sketch needs no table, and so no language's texts.
    const document = example.samples || example.pictures ? example.experiment : await documentOf(engine, example, "en");
    write(`dist/site/pictures/${example.id}.svg`, (await thumbnailOf(engine, document, sketches, example.id)) ?? "");
  }
}

function copyFiles(): void {
  const page = readFileSync("web/site/index.html", "utf8");
  for (const [name, script] of Object.entries({
    index: "playground",
    teacher: "teacher",
    embed: "embed",
    translate: "translate",
  })) {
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
    for (const name of heavyParts) cpSync(`dist/parts/${name}.js`, `${folder}/parts/${name}.js`);
  }
  cpSync("dist/plainfit.js", "dist/site/plainfit.js");
}

export async function buildAll(): Promise<void> {
  buildWasm();
  await generate();
  rmSync("dist", { recursive: true, force: true });
  await writeStyles();
  await writePageScripts();
  await writeOtherScripts();
  await writeSchemas();
  await writeThumbnails();
  copyFiles();
  run(process.execPath, ["dist/cli.js", "build", "course", "--out", "dist/site/course"], process.env, toErrors);
}
