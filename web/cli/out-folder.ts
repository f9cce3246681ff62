import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import * as v from "valibot";
import type { CourseSettings } from "../course/folder.ts";
import { filesFolder, hashOf } from "../course/linked-files.ts";
import type { Files } from "../course/publish.ts";
import { Problem } from "../document/message.ts";

// Writes a build into a folder that may also hold the user's own files. A list there says which are ours.

const listName = ".plainfit-files.json";
const listSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    files: v.record(v.string(), v.object({ hash: v.string(), course: v.optional(v.string()) })),
  }),
);
type Written = v.InferOutput<typeof listSchema>["files"];

export async function orCannotWrite(path: string, write: () => Promise<unknown>): Promise<void> {
  await write().catch(({ code }: NodeJS.ErrnoException) => {
    throw new Problem("problem.cannot-write", { path: { label: path }, cause: code });
  });
}

const contentOf = (out: string, name: string): Promise<Buffer | undefined> =>
  readFile(join(out, name)).catch(() => undefined);

/** A site lists its files for offline use too, which serves where the hidden list was not copied along. */
async function listedForOffline(out: string, course: string): Promise<Written> {
  const [, list] = /^globalThis\.plainfitFiles = (.*);$/m.exec(String(await contentOf(out, "offline.js"))) ?? [];
  const { success, output } = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.array(v.object({ url: v.string(), revision: v.string() }))),
    list,
  );
  if (!success) return {};
  const written: Written = Object.fromEntries(
    output.map(({ url, revision }) => [decodeURIComponent(url.replace(/\?.*/, "")), { hash: revision, course }]),
  );
  for (const name of ["offline.js", "exercises.json", "site.css", "teacher.html", "teacher.js"])
    written[name] = { hash: hashOf((await contentOf(out, name)) ?? "") };
  return written;
}

/** Release 0.1 kept no list of single files and packages, but their content tells. */
function isLessonAlone(name: string, content: Buffer): boolean {
  if (name.endsWith(".html")) return content.includes('<main class="lesson" data-page="');
  try {
    const { "imsmanifest.xml": manifest } = unzipSync(content, { filter: (part) => part.name === "imsmanifest.xml" });
    return manifest !== undefined && strFromU8(manifest).includes('identifier="plainfit-');
  } catch {
    return false;
  }
}

function lessonOf(name: string): string | undefined {
  const [, inSite, prose, alone] =
    /^(?:[\w-]+\/(?!(?:index|glossary)\.html)([^./]+)(?:\.lesson)?\.html|([^./]+)\.(?:prose\.js|picture\.svg)|([^./]+)\.[\w-]+\.(?:html|zip))$/.exec(
      name,
    ) ?? [];
  return inSite ?? prose ?? alone;
}

/** Writes nothing if that would replace a file that is not ours, or that was changed by hand. Gives the files that it has removed.
 * Only of a whole site is it known that no page links to a copied file any more. */
export async function writeBuild(
  out: string,
  files: Files,
  { id, lessons }: CourseSettings,
  isWholeSite: boolean,
): Promise<string[]> {
  const list = v.safeParse(listSchema, String(await contentOf(out, listName)));
  const written = { ...(await listedForOffline(out, id)), ...(list.success && list.output.files) };
  const isOurs = async (name: string): Promise<boolean> => {
    const content = await contentOf(out, name);
    if (!content) return !existsSync(join(out, name));
    const known = [written[name]?.hash, hashOf(files.get(name) ?? "")];
    return (
      known.includes(hashOf(content)) ||
      (!written[name] && !name.includes("/") && lessonOf(name) !== undefined && isLessonAlone(name, content))
    );
  };
  const foreign: string[] = [];
  for (const name of files.keys()) if (!(await isOurs(name))) foreign.push(name);
  if (foreign.length > 0)
    throw new Problem("problem.not-ours", { path: { label: out }, files: foreign.map((label) => ({ label })) });

  for (const [name, content] of files) {
    const file = join(out, name);
    await orCannotWrite(file, () => mkdir(dirname(file), { recursive: true }).then(() => writeFile(file, content)));
    written[name] = { hash: hashOf(content), course: id };
  }
  const removed: string[] = [];
  for (const [name, { course }] of Object.entries(written)) {
    const lesson = lessonOf(name);
    const isGone = name.startsWith(`${filesFolder}/`)
      ? isWholeSite && !files.has(name)
      : lesson !== undefined && !lessons.includes(lesson);
    if (!isGone || course !== id || !(await isOurs(name))) continue;
    await orCannotWrite(name, () => rm(join(out, name), { force: true }));
    delete written[name];
    removed.push(name);
  }
  await orCannotWrite(out, () =>
    writeFile(join(out, listName), JSON.stringify({ version: 1, files: written }, null, 1)),
  );
  return removed;
}
