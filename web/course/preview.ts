import { dirname } from "node:path";
import type { Problem } from "../document/message.ts";
import { escapeHtml, pageHtml } from "../hosts/embedding.ts";
import type { PageBlock } from "./lesson.ts";
import type { Course } from "./prepare.ts";
import { type Files, siteFiles } from "./publish.ts";

export const changesPath = "/plainfit-changes";

const styles = `<style>.preview-fault{margin:.6em 0;padding:.5em .9em;border:2px solid #b3261e;border-radius:6px;background:#fdecea;color:#5c1310;overflow-wrap:anywhere}</style>`;

/** The browser keeps its place in the page through a reload. */
const reloading = (build: string): string =>
  `<script>new EventSource("${changesPath}").onmessage = ({ data }) => data === "${build}" || location.reload()</script>`;

function isAbout({ args: { file, line, within } }: Problem, { place }: PageBlock): boolean {
  if (file === place.file) return line === place.line;
  return dirname(String(file)) === dirname(place.file) && place.id?.split(/\s+/).includes(String(within)) === true;
}

/** A course's site with each fault in the place of its block. Those of no block stand at the top of every page. */
export function previewFiles(
  course: Course | undefined,
  faults: Problem[],
  tell: (fault: Problem) => string,
  build: string,
): Files {
  const boxes = (some: Problem[]): string =>
    some.map((fault) => `<p class="preview-fault" role="alert" dir="auto">${escapeHtml(tell(fault))}</p>`).join("");
  const elsewhere = new Set(faults);
  for (const block of course?.lessons.flatMap(({ texts }) => Object.values(texts).flatMap(({ blocks }) => blocks)) ??
    []) {
    const own = faults.filter((fault) => isAbout(fault, block));
    for (const fault of own) elsewhere.delete(fault);
    if (own.length > 0) block.html = boxes(own);
  }
  const files: Files = course ? siteFiles(course) : new Map();
  files.set(
    "404.html",
    pageHtml({ language: "en", direction: "ltr", title: "Plainfit", head: "", body: '<a href="/">Plainfit</a>' }),
  );
  // A worker would keep answering with the pages that it has saved.
  files.delete("offline.js");
  for (const [path, content] of files) {
    if (typeof content !== "string" || !path.endsWith(".html") || path === "teacher.html") continue;
    const isLesson = content.includes('<main class="lesson"');
    files.set(
      path,
      content.replace("\n<body>", (tag) => tag + styles + reloading(build) + boxes(isLesson ? [...elsewhere] : faults)),
    );
  }
  return files;
}
