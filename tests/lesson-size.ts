import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).length;

/** The gzipped bytes of a lesson of the built course, with the scripts and styles that it names. */
export function lessonSize(language, lesson) {
  const page = `dist/site/course/${language}/${lesson}.html`;
  const named = [...readFileSync(page, "utf8").matchAll(/(?:src|href)="([^"?]*\.(?:js|css))[?"]/g)].map(([, path]) =>
    join(dirname(page), path),
  );
  return [page, ...named].reduce((sum, path) => sum + gzipped(path), 0);
}
