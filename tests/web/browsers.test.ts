import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { oldestBrowsers } from "../../tools/oldest-browsers.ts";
import { sourceFiles } from "./helpers.ts";

const { javascript, api } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isInOldest = ({ __compat }) =>
  Object.entries(oldestBrowsers).every(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, flags }) =>
          !flags && Number.parseFloat(String(added).replace("≤", "")) <= Number(oldest),
      ),
  );

/** The methods of JavaScript and of elements that the oldest browsers lack, where no older one has the same name. */
function tooNew() {
  const membersOf = (types) => types.flatMap((type) => Object.entries(type).filter(([, member]) => member.__compat));
  const old = membersOf([...Object.values(javascript.builtins), ...Object.values(api)]).filter(([, member]) =>
    isInOldest(member),
  );
  const checked = [
    ...Object.values(javascript.builtins),
    api.Element,
    api.HTMLElement,
    api.Document,
    api.ShadowRoot,
    api.CanvasRenderingContext2D,
  ];
  const taken = new Set(old.map(([name]) => name));
  return membersOf(checked)
    .map(([name]) => name)
    .filter((name) => !taken.has(name));
}

test("no script calls a method that the oldest browsers lack", () => {
  const names = new Set(tooNew());
  expect(["toSorted", "withResolvers", "checkVisibility"].filter((name) => !names.has(name))).toEqual([]);
  const scripts = [
    ...sourceFiles("dist/parts", /\.js$/),
    ...sourceFiles("dist/course", /\.js$/),
    ...["playground", "teacher", "translate"].map((name) => `dist/site/${name}.js`),
  ];
  const called = scripts.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/\.(\w+)\(/g)].map(([, name]) => name),
  );
  // A library asks for the first before it calls it. The others are names of ours, of Embind's, of CodeMirror's and of a Wasm memory's.
  const harmless = ["captureStackTrace", "take", "dispose", "grow", "move"];
  expect([...new Set(called)].filter((name) => names.has(name) && !harmless.includes(name))).toEqual([]);
});

test("no script has a lookbehind or a static block that would keep Safari 15 from reading the rest", () => {
  expect(readFileSync("dist/plainfit.js", "utf8").match(/[=(,:]\/[^/\n"`]*\(\?<[=!]|\bstatic\{/g)).toBeNull();
});

test("the manual names those browsers", () => {
  const { chrome, firefox, safari } = oldestBrowsers;
  expect(readFileSync("docs/limits.md", "utf8")).toContain(
    `Chrome or Edge ${chrome}, Firefox ${firefox} or Safari ${safari}`,
  );
});
