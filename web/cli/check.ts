import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { DocumentChecker } from "../checking/check-documents.ts";
import { readText } from "../checking/files.ts";
import { isPack } from "../checking/packs.ts";
import { courseFile } from "../course/folder.ts";
import { prepareCourse } from "../course/prepare.ts";
import { lessonsIn } from "../document/hand-in.ts";
import { type Message, Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import type { Command, Options } from "./command.ts";

function embeddedIn(node: Tree.ParentNode): { text: string; line: number; isPack?: boolean }[] {
  return node.childNodes.flatMap((child) => {
    if (!("childNodes" in child)) return [];
    const isDocument = child.nodeName === "script" && /^plainfit-(widget|exercise|language)$/.test(node.nodeName);
    // A widget that takes its table from the page has only part of its document here.
    const isWhole = !node.childNodes.some(({ nodeName }) => nodeName === "table");
    if (!isDocument) return embeddedIn(child);
    const text = child.childNodes.map((part) => ("value" in part ? part.value : "")).join("");
    return isWhole
      ? [{ text, line: child.sourceCodeLocation?.startLine ?? 1, isPack: node.nodeName === "plainfit-language" }]
      : [];
  });
}

async function checkFile(file: string, checker: DocumentChecker): Promise<void> {
  const text = await checker.at({ file }, () => readText(file));
  if (text === undefined) return;
  const isPage = /\.html?$/i.test(file);
  const ids = new Set<string>();
  for (const source of isPage ? embeddedIn(parse(text, { sourceCodeLocationInfo: true })) : [{ text, line: 1 }]) {
    const place = { file, ...(isPage && { line: source.line }) };
    try {
      const data = parseJson(source.text);
      if (source.isPack || isPack(data)) {
        await checker.checkPack(() => data, place);
        continue;
      }
      for (const { page, exercises } of lessonsIn(data)) {
        if (page !== undefined) ids.clear();
        for (const document of exercises) await checker.check(document, place, ids);
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const { code, args }: Message = error;
      checker.add({ code, args: { ...args, line: Number(args.line ?? 1) + source.line - 1 } }, { file });
    }
  }
}

export const languagesIn = ({ languages }: Options): string[] =>
  typeof languages === "string" ? languages.split(",") : [];

export const checkCommand: Command = {
  options: { languages: { type: "string" } },
  async run(path, options) {
    const checker = new DocumentChecker(languagesIn(options));
    const names = (await stat(path).catch(() => undefined))?.isDirectory()
      ? await readdir(path, { recursive: true })
      : undefined;
    if (names?.includes(courseFile)) {
      await prepareCourse(path, checker);
    } else {
      const files = names
        ?.filter((name) => /\.(json|html?)$/i.test(name) && !name.includes("node_modules"))
        .map((name) => join(path, name));
      for (const file of files?.sort() ?? [path]) await checkFile(file, checker);
    }
    return checker.finish(path);
  },
};
