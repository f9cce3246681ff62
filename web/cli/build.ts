import { cp, mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DocumentChecker } from "../checking/check-documents.ts";
import { prepareCourse } from "../course/prepare.ts";
import { shipped, singleFiles, siteFiles } from "../course/publish.ts";
import { scormPackages } from "../course/scorm-packages.ts";
import { Problem } from "../document/message.ts";
import { languagesIn } from "./check.ts";
import type { Command } from "./command.ts";

async function orCannotWrite(path: string, write: () => Promise<unknown>): Promise<void> {
  await write().catch(({ code }: NodeJS.ErrnoException) => {
    throw new Problem("problem.cannot-write", { path: { label: path }, cause: code });
  });
}

export const buildCommand: Command = {
  options: {
    out: { type: "string" },
    "single-file": { type: "boolean" },
    scorm: { type: "boolean" },
    languages: { type: "string" },
  },
  async run(path, options) {
    const { out, scorm, "single-file": isSingle } = options;
    if (typeof out !== "string") throw new Problem("problem.bad-option", { name: "--out" });
    const checker = new DocumentChecker(languagesIn(options));
    const course = await prepareCourse(path, checker);
    checker.throwFaults();
    const kinds = [isSingle && singleFiles, scorm && scormPackages, !isSingle && !scorm && siteFiles];
    const files = kinds.flatMap((make) => (course && make ? [...make(course)] : []));
    for (const [name, content] of files) {
      const file = join(out, name);
      await orCannotWrite(file, () => mkdir(dirname(file), { recursive: true }).then(() => writeFile(file, content)));
    }
    return { out, files: files.length };
  },
};

export const newCommand: Command = {
  options: {},
  async run(path) {
    if ((await readdir(path).catch(() => [])).length > 0)
      throw new Problem("problem.folder-not-empty", { path: { label: path } });
    await orCannotWrite(path, () => cp(shipped("template"), path, { recursive: true }));
    return { created: path, next: `plainfit build ${path} --out site` };
  },
};
