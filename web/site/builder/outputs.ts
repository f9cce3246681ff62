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
import { packHtml } from "../../hosts/pack-html.ts";
import { partsUsed } from "../../hosts/parts-used.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { localeOf } from "../../i18n/packs.ts";
import { heavyParts } from "../../parts/heavy.ts";

export const formats = ["html", "markdown", "iframe"] as const;
export type Format = (typeof formats)[number];

const beside = (file: string): string => new URL(file, location.href).href;

/** None where an iframe's address would be too long. */
export function snippet(format: Format, document: object, language: LanguageCode): string | undefined {
  const pack = packHtml(language);
  if (format === "markdown") return (pack && `<div>${pack.trim()}</div>\n\n`) + markdownFence(document);
  if (format === "html")
    return `<script src="plainfit.js"></script>\n${pack}${elementHtml(document, { lang: language })}`;
  const address = frameAddress(beside("embed.html"), document, language);
  if (address.length > longestLink) return undefined;
  return `<iframe src="${escapeHtml(address)}" title="Plainfit" allowfullscreen style="width: 100%; height: 900px; border: 0"></iframe>\n<script src="${escapeHtml(beside("frame.js"))}"></script>`;
}

/** The parts' texts. They come as a script, because a page that was opened from a file cannot fetch. */
function loadSources(): Promise<Record<string, string>> {
  return new Promise((resolve, reject) => {
    const onload = (): void =>
      resolve((globalThis as { plainfitSources?: Record<string, string> }).plainfitSources ?? {});
    document.head.append(
      Object.assign(document.createElement("script"), { src: "plainfit-source.js", onload, onerror: reject }),
    );
  });
}

/** One script of these parts, or else plainfit.js. */
export async function scriptSource(names?: string[]): Promise<string> {
  const { base, ...parts } = await loadSources();
  return [
    ...(names ?? Object.keys(parts).filter((name) => !heavyParts.includes(name))).map((name) => parts[name]),
    base,
  ].join("");
}

export async function selfContained(document: object, language: LanguageCode): Promise<string> {
  const score = tagFor(document) === "plainfit-exercise" ? "<plainfit-score></plainfit-score>" : "";
  return pageHtml({
    language,
    direction: localeOf(language).language.direction,
    title: "Plainfit",
    head: `<link rel="icon" href="data:,"><style>body{max-width:1100px;margin:auto;padding:0 8px;font-family:system-ui,sans-serif}</style>\n${inlineScript(await scriptSource(partsUsed([document], language)))}`,
    body: `${packHtml(language)}<main${score && ` data-page="${standalone}"`}>${elementHtml(document)}${score}</main>`,
  });
}
