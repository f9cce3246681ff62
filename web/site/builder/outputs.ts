import { longestLink } from "../../document/link.ts";
import {
  elementHtml,
  escapeHtml,
  frameAddress,
  markdownFence,
  pageHtml,
  singleFileHead,
  standalone,
  tagFor,
} from "../../hosts/embedding.ts";
import { packHtml } from "../../hosts/pack-html.ts";
import { partsUsed } from "../../hosts/parts-used.ts";
import { inComment } from "../../hosts/script-text.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { localeOf } from "../../i18n/packs.ts";
import { heavyParts } from "../../parts/heavy.ts";
import { loadSources, scriptOf } from "./sources.ts";

export const formats = ["html", "markdown", "iframe"] as const;
export type Format = (typeof formats)[number];

const beside = (file: string): string => new URL(file, location.href).href;

/** None where an iframe's address would be too long. */
export function snippet(format: Format, document: object, language: LanguageCode): string | undefined {
  const pack = packHtml(language);
  if (format === "markdown") return (pack && `<div>${pack.trim()}</div>\n\n`) + markdownFence(document);
  const score =
    tagFor(document) === "plainfit-exercise" ? `\n<plainfit-score once lang="${language}"></plainfit-score>` : "";
  if (format === "html")
    return `<script src="plainfit.js"></script>\n${pack}${elementHtml(document, { lang: language })}${score}`;
  const address = frameAddress(beside("embed.html"), document, language);
  if (address.length > longestLink) return undefined;
  return `<iframe src="${escapeHtml(address)}" title="Plainfit" allowfullscreen style="width: 100%; height: 900px; border: 0"></iframe>\n<script src="${escapeHtml(beside("frame.js"))}"></script>`;
}

/** plainfit.js */
export async function wholeScript(): Promise<string> {
  const sources = await loadSources();
  return (
    scriptOf(
      sources,
      Object.keys(sources.parts).filter((name) => name !== "base" && !heavyParts.includes(name)),
    ) + inComment(sources.licences)
  );
}

export async function selfContained(document: object, language: LanguageCode, title: string): Promise<string> {
  const sources = await loadSources();
  const score = tagFor(document) === "plainfit-exercise" ? "<plainfit-score></plainfit-score>" : "";
  const styles = "body{max-width:1100px;margin:auto;padding:0 8px;font-family:system-ui,sans-serif}";
  return pageHtml({
    language,
    direction: localeOf(language).language.direction,
    title,
    head: singleFileHead({
      styles,
      scripts: [scriptOf(sources, partsUsed([document], language))],
      licences: sources.licences,
    }),
    body: `${packHtml(language)}<main${score && ` data-page="${standalone}"`}>${elementHtml(document)}${score}</main>`,
  });
}
