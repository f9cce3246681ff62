import { longestLink } from "../../document/link.ts";
import {
  elementHtml,
  escapeHtml,
  frameAddress,
  inlineScript,
  markdownFence,
  pageHtml,
  standalone,
  tagFor,
} from "../../hosts/embedding.ts";
import { type LanguageCode, languages } from "../../i18n/languages.ts";

export const formats = ["html", "markdown", "iframe"] as const;
export type Format = (typeof formats)[number];

const beside = (file: string): string => new URL(file, location.href).href;

/** None where an iframe's address would be too long. */
export function snippet(format: Format, document: object, language: LanguageCode): string | undefined {
  if (format === "markdown") return markdownFence(document);
  if (format === "html") return `<script src="plainfit.js"></script>\n${elementHtml(document, { lang: language })}`;
  const address = frameAddress(beside("embed.html"), document, language);
  if (address.length > longestLink) return undefined;
  return `<iframe src="${escapeHtml(address)}" title="Plainfit" style="width: 100%; height: 900px; border: 0"></iframe>\n<script src="${escapeHtml(beside("frame.js"))}"></script>`;
}

/** The text of plainfit.js. It comes as a script, because a page that was opened from a file cannot fetch. */
export function scriptSource(): Promise<string> {
  return new Promise((resolve, reject) => {
    const onload = (): void => resolve((globalThis as { plainfitSource?: string }).plainfitSource ?? "");
    document.head.append(
      Object.assign(document.createElement("script"), { src: "plainfit-source.js", onload, onerror: reject }),
    );
  });
}

export async function selfContained(document: object, language: LanguageCode): Promise<string> {
  const score = tagFor(document) === "plainfit-exercise" ? "<plainfit-score></plainfit-score>" : "";
  return pageHtml({
    language,
    direction: languages[language].direction,
    title: "Plainfit",
    head: `<link rel="icon" href="data:,"><style>body{max-width:1100px;margin:auto;padding:0 8px;font-family:system-ui,sans-serif}</style>\n${inlineScript(await scriptSource())}`,
    body: `<main${score && ` data-page="${standalone}"`}>${elementHtml(document)}${score}</main>`,
  });
}
