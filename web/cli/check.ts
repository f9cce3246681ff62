import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { checkAttributes, DocumentChecker } from "../checking/check-documents.ts";
import { readText } from "../checking/files.ts";
import { codeOf, isPack, notALanguage } from "../checking/packs.ts";
import { courseFile } from "../course/folder.ts";
import { checkAllAreListed, prepareCourse } from "../course/prepare.ts";
import { lessonsIn } from "../document/hand-in.ts";
import { type Message, Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { isKnownLanguage, primaryOf } from "../i18n/languages.ts";
import type { Words } from "../i18n/words.ts";
import { type Command, type Options, problemReport } from "./command.ts";

interface Embedded {
  text: string | undefined;
  line: number;
  isPack?: boolean;
  attributes?: Record<string, string>;
}

function embeddedIn(node: Tree.ParentNode): Embedded[] {
  return node.childNodes.flatMap((child) => {
    if (!("attrs" in child)) return [];
    if (!/^plainfit-(widget|exercise|language)$/.test(child.nodeName)) return embeddedIn(child);
    const attributes = Object.fromEntries(child.attrs.map(({ name, value }) => [name, value]));
    const script = child.childNodes.find(({ nodeName }) => nodeName === "script") as Tree.Element | undefined;
    const written =
      attributes["data-document"] ?? script?.childNodes.map((part) => ("value" in part ? part.value : "")).join("");
    // A widget that takes its table from the page has only part of its document here.
    const text = child.childNodes.some(({ nodeName }) => nodeName === "table") ? undefined : written;
    return {
      text,
      attributes,
      line: (script ?? child).sourceCodeLocation?.startLine ?? 1,
      isPack: child.nodeName === "plainfit-language",
    };
  });
}

/** A folder may hold other programs' JSON, and hand-ins. What cannot be read at all may be ours. */
const isOurs = (data: unknown): boolean =>
  [data]
    .flat()
    .some(
      (each) =>
        Object(each).kind !== "hand-in" &&
        ["kind", "table", "model", "messages", "prompt"].some((key) => key in Object(each)),
    );

async function checkFile(file: string, checker: DocumentChecker, isAmongOthers: boolean): Promise<void> {
  const text = await checker.at({ file }, () => readText(file));
  if (text === undefined) return;
  const isPage = /\.html?$/i.test(file);
  const ids = new Set<string>();
  const sources: Embedded[] = isPage ? embeddedIn(parse(text, { sourceCodeLocationInfo: true })) : [{ text, line: 1 }];
  for (const source of sources) {
    const place = { file, ...(isPage && { line: source.line }) };
    try {
      await checker.at(place, () => checkAttributes({ widget: source.attributes }));
      if (source.text === undefined) continue;
      const data = parseJson(source.text);
      if (isAmongOthers && !isPage && !isOurs(data)) continue;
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
  typeof languages === "string" ? languages.split(",").map((code) => code.trim()) : [];

/** For a command's output. */
export const untranslatedIn = ({ untranslated = [] }: DocumentChecker, words: Words): object =>
  untranslated.length > 0 ? { untranslated: untranslated.map((gap) => problemReport(gap, words)) } : {};

export const checkCommand: Command = {
  options: { languages: { type: "string" } },
  async run(path, options, words) {
    const checker = new DocumentChecker(languagesIn(options));
    const names = (await stat(path).catch(() => undefined))?.isDirectory()
      ? await readdir(path, { recursive: true })
      : undefined;
    if (names?.includes(courseFile)) {
      const course = await prepareCourse(path, checker);
      if (course) await checkAllAreListed(path, course.course, checker);
    } else {
      for (const code of checker.languages) if (!isKnownLanguage(primaryOf(codeOf(code)))) notALanguage(code);
      // In a built site each page has one language, and its lists have what could be translated.
      if (names?.includes("exercises.json") && names.includes("course.js"))
        Object.assign(checker, { languages: [], untranslated: [] });
      const files = names
        ?.filter((name) => /\.(json|html?)$/i.test(name) && !name.includes("node_modules"))
        .map((name) => join(path, name));
      for (const file of files?.sort() ?? [path]) await checkFile(file, checker, files !== undefined);
    }
    return { ...checker.finish(path), ...untranslatedIn(checker, words) };
  },
};
