import { randomBytes } from "node:crypto";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { DocumentChecker } from "../checking/check-documents.ts";
import { courseFile } from "../course/folder.ts";
import { prepareCourse } from "../course/prepare.ts";
import { renewedParts, scormPackages, shipped, singleFiles, siteFiles } from "../course/publish.ts";
import { Problem } from "../document/message.ts";
import { languagesIn, untranslatedIn } from "./check.ts";
import type { Command } from "./command.ts";
import { orCannotWrite, writeBuild } from "./out-folder.ts";

export const buildCommand: Command = {
  options: {
    out: { type: "string" },
    "single-file": { type: "boolean" },
    scorm: { type: "boolean" },
    languages: { type: "string" },
  },
  async run(path, options, words) {
    const { out, scorm, "single-file": isSingle } = options;
    if (typeof out !== "string") throw new Problem("problem.bad-option", { name: "--out" });
    const checker = new DocumentChecker(languagesIn(options));
    const course = await prepareCourse(path, checker);
    checker.throwFaults();
    const kinds = [isSingle && singleFiles, scorm && scormPackages, !isSingle && !scorm && siteFiles];
    const made = kinds.flatMap((make) => (course && make ? [...make(course)] : []));
    const present = kinds.includes(siteFiles) ? await readdir(join(out, "parts")).catch(() => []) : [];
    const files = new Map([...renewedParts(present), ...made]);
    const removed = course
      ? await writeBuild(out, files, course.course, course.isWhole && kinds.includes(siteFiles))
      : [];
    return { out, files: files.size, ...(removed.length > 0 && { removed }), ...untranslatedIn(checker, words) };
  },
};

export const newCommand: Command = {
  options: {},
  async run(path) {
    if ((await readdir(path).catch(() => [])).length > 0)
      throw new Problem("problem.folder-not-empty", { path: { label: path } });
    await orCannotWrite(path, () => cp(shipped("template"), path, { recursive: true }));
    // Progress is saved under the id, so no two courses may share one.
    const id = [...(basename(resolve(path)).match(/\w+/g) ?? []), randomBytes(4).toString("hex")].join("-");
    const file = join(path, courseFile);
    await orCannotWrite(file, async () => writeFile(file, (await readFile(file, "utf8")).replace("my-course", id)));
    return { created: path, next: `plainfit serve ${path}` };
  },
};
