import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import type { OutputChunk, PreRenderedChunk } from "rolldown";
import { inAscii } from "../web/hosts/script-text.ts";
import { bundle, bundleText } from "./bundle.ts";

// The sources load a part with `import()`. Here each becomes a classic script that web/parts/loader.ts can run.

const entries = {
  base: "web/plainfit.ts",
  playground: "web/site/playground.ts",
  embed: "web/site/embed.ts",
  translate: "web/site/translator/translator.ts",
  teacher: "web/site/teacher/teacher.ts",
};

/** web/hosts/parts-used.ts and the manual go by these names. */
function nameOf({ facadeModuleId, isDynamicEntry }: PreRenderedChunk): string {
  const file = (isDynamicEntry && facadeModuleId?.replaceAll("\\", "/")) || "";
  if (file.includes("web/families/")) return `family-${basename(dirname(file))}`;
  if (file.endsWith("connect-page.ts")) return "engine";
  if (file.endsWith("import/index.ts")) return "table-reader";
  if (file.endsWith("-part.ts")) return basename(file, "-part.ts");
  if (file.endsWith("exports.ts")) return "export";
  return isDynamicEntry ? "[name]" : "shared-[name]";
}

/** In CommonJS the bundler turns `import()` into a promise of `require()`, which here must first wait for the script. */
function bodyOf({ code, dynamicImports }: OutputChunk): string {
  const body = code
    .replace(/require\(["`]\.\/([\w-]+)["`]\)/g, 'require("$1")')
    .replace(/Promise\.resolve\(\)\.then\(\(\)=>require(\("[\w-]+"\))\)/g, "loadPart$1");
  const missed = dynamicImports.find((name) => !body.includes(`loadPart("${name}")`));
  if (missed) throw new Error(`The import of the part ${missed} was not found in the bundle`);
  return body;
}

export interface Parts {
  /** Those that a page can load, by name. */
  loadable: Map<string, string>;
  /** A script that runs an entry, and looks for parts in a folder beside it unless they are `included`. */
  script(entry: keyof typeof entries, folder: string, included?: string[]): string;
}

export async function buildParts(): Promise<Parts> {
  const chunks = await bundle(
    { input: entries, preserveEntrySignatures: false },
    { format: "cjs", entryFileNames: "[name]", chunkFileNames: nameOf, minifyInternalExports: true },
  );
  const loader = await bundleText("web/parts/loader.ts", { name: "loader" });
  const build = createHash("sha256")
    .update(chunks.map(bodyOf).join() + loader)
    .digest("hex")
    .slice(0, 8);
  const named = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const withImports = (names: string[]): Set<string> => {
    const all = new Set(names);
    for (const name of all) for (const imported of named.get(name)?.imports ?? []) all.add(imported);
    return all;
  };
  const definition = (name: string): string => {
    const code = `function(exports,require,loadPart){${bodyOf(named.get(name) as OutputChunk)}\n}`;
    // In brackets a function is compiled at once, which spares one that is sure to run a second reading.
    return `((globalThis.plainfitParts??={})["${build}"]??={})["${name}"]=${["base", "engine"].includes(name) ? `(${code})` : code};\n`;
  };
  const textOf = (names: Iterable<string>): string => inAscii([...names].map(definition).join(""));
  const inBase = withImports(["base"]);
  // What only a few parts share is small, and goes into each of them.
  const partText = (name: string): string => textOf([...withImports([name])].filter((each) => !inBase.has(each)));
  return {
    loadable: new Map(
      chunks.filter(({ isDynamicEntry }) => isDynamicEntry).map(({ fileName }) => [fileName, partText(fileName)]),
    ),
    script: (entry, folder, included = []) =>
      `${textOf(withImports([entry, ...included]))}(()=>{${inAscii(loader)}\nloader.start("${build}","${entry}","${folder}")})();\n`,
  };
}
