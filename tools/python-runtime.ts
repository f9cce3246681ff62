// Joins Brython, the modules that a first course imports and our own runner into one script.

import { readFileSync } from "node:fs";
import { constants, createContext, runInContext } from "node:vm";
import { minifySync } from "rolldown/utils";
import type { Brython } from "../web/programs/runtimes/brython.ts";
import { coreMends, mended, moduleMends } from "./brython-mends.ts";
import { bundledFiles, bundleText } from "./bundle.ts";

const folder = "node_modules/brython";

/** Brython takes ten times as long to translate a module as to run it, so these are translated now. */
const translated = `random statistics collections itertools functools heapq operator csv dataclasses typing copy io
  sys abc _py_abc _weakrefset _weakref types _collections_abc _operator bisect numbers fractions keyword reprlib _thread
  _collections _functools _csv _io weakref copyreg _typing annotationlib ast enum re codecs _codecs errno`.split(/\s+/);

/** These are in JavaScript already, or too seldom used to be worth their size once translated. */
const asTheyAre =
  `math _random _ast _io_classes python_re _json json json.encoder json.decoder json.scanner string _string __future__
  warnings _py_warnings _contextvars`.split(/\s+/);

/** Brython's own `time` needs calendars and locales. A learner only times things. */
const clock = `{ const now = () => __BRYTHON__.fast_float(Date.now() / 1000);
  __BRYTHON__.addToImported("time", { time: now, perf_counter: now, monotonic: now, process_time: now }); }`;

function sourceOf(py: Brython, name: string): string {
  const source = py.VFS[name]?.[1];
  if (source === undefined) throw new Error(`Brython has no module ${name}`);
  return mended(source, moduleMends[name]);
}

/** Brython makes a function of the code, and adds a line that returns its top variable. */
function translation(py: Brython, name: string): string {
  const filename = `VFS.${name}.py`;
  py.url2name[filename] = name;
  const src = sourceOf(py, name);
  py.file_cache[filename] = src;
  const code = py
    .py2js({ src, filename, imported: true }, name, name)
    .to_js()
    // No line or column in the library is ever shown, and those numbers would be a third of the download.
    .replace(/positions = \[\[.*\]\]/g, "positions = []")
    .replace(/^\s*\$B\.set_lineno\(frame, \d+\);?$/gm, "")
    .replace(/\$B\.set_lineno\(frame, \d+\) &&/g, "");
  const top = `locals_${name}`;
  const whole = minifySync("module.js", `run(function () {${code}\nreturn ${top}})`, { compress: false }).code;
  return `${top} = (function (run) {return ${whole}})((module) => module());\n`;
}

export async function pythonRuntime(): Promise<string> {
  const prelude = await bundleText("web/programs/runtimes/before-brython.ts");
  const core = minifySync("brython.js", mended(readFileSync(`${folder}/brython.js`, "utf8"), coreMends), {
    compress: false,
  }).code;
  bundledFiles.add(`${folder}/brython.js`);
  const context = createContext(constants.DONT_CONTEXTIFY);
  for (const script of [prelude, core, readFileSync(`${folder}/brython_stdlib.js`, "utf8")])
    runInContext(script, context);
  const py: Brython = context.__BRYTHON__;
  const entry = (name: string, source: string): unknown => [name, [py.VFS[name]?.[0], source, [], py.VFS[name]?.[3]]];
  const modules = [
    ...translated.map((name) => entry(name, "")),
    ...asTheyAre.map((name) => entry(name, sourceOf(py, name))),
  ];
  const library = {
    use_VFS: true,
    VFS: { ...Object.fromEntries(modules as [string, unknown][]), time: [".js", clock] },
    precompiled: Object.fromEntries(translated.map((name) => [name, translation(py, name)])),
  };
  const runner = await bundleText("web/programs/runtimes/python.ts");
  return [prelude, core, `Object.assign(__BRYTHON__, ${JSON.stringify(library)})`, runner].join(";\n");
}
