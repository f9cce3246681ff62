import MarkdownIt from "markdown-it";
import temml from "temml";
import { Problem } from "../document/message.ts";
import { escapeHtml } from "../hosts/embedding.ts";
import { rightToLeftLetters, withSumsIsolated } from "../i18n/isolate-sums.ts";
import type { ProgramLanguage } from "../programs/job.ts";
import { languageOfCode, tokensOf } from "../programs/tokens.ts";
import { type Figure, figureIn, figurePattern } from "./figures.ts";

/** What a lesson's text refers to. Each throws a Problem for something that it does not know. */
export interface References {
  figure(figure: Figure): string;
  term(id: string, shown: string | undefined): string;
  image(address: string): string;
}

/** One paragraph, heading, list or embedded thing. The languages of a lesson have the same blocks in the same order. */
export interface Block {
  /** A tag's name, or "widget", "exercise", "program", "listing" or "document". */
  kind: string;
  /** What a directive names, a fence's JSON, or a heading's text. */
  name: string;
  line: number;
  /** Of a fence that can be run. */
  language?: ProgramLanguage;
  render(references: References): string;
}

function listingHtml(code: string, language: ProgramLanguage): string {
  const coloured = (line: string): string =>
    tokensOf(line, language)
      .map(({ text, kind }) =>
        kind === "plain" ? escapeHtml(text) : `<span class="${kind}">${escapeHtml(text)}</span>`,
      )
      .join("");
  return `<pre class="listing" dir="ltr" tabindex="0"><code>${code
    .trimEnd()
    .split("\n")
    .map((line) => `<span class="line">${coloured(line)}\n</span>`)
    .join("")}</code></pre>`;
}

/** By a file's ending or a fence's first word. */
export const programLanguageOf = (name: string): ProgramLanguage | undefined =>
  /(^|\.)py(thon)?$/i.test(name) ? "python" : /(^|\.)(m?js|javascript)$/i.test(name) ? "javascript" : undefined;

/** In a language that we have, it can be edited and run. `id` names the learner's work on it. */
export function programHtml(code: string, language: ProgramLanguage | undefined, id?: string): string {
  const listing = listingHtml(code, language ?? languageOfCode(code));
  return language
    ? `<plainfit-program language="${language}"${id ? ` id="${escapeHtml(id)}"` : ""}>${listing}</plainfit-program>`
    : listing;
}

function mathHtml(tex: string, displayMode: boolean): string {
  try {
    return `<span class="${displayMode ? "display" : "math"}" dir="ltr">${temml.renderToString(tex, { displayMode, throwOnError: true })}</span>`;
  } catch (error) {
    throw new Problem("problem.course-formula", {
      value: { label: tex },
      cause: (error as Error).message.split("\n")[0],
    });
  }
}

const markdown = new MarkdownIt({ html: false });

function addInline(name: string, pattern: RegExp, render: (match: string[], references: References) => string): void {
  const sticky = new RegExp(pattern.source, "y");
  markdown.inline.ruler.before("escape", name, (state, isSilent) => {
    sticky.lastIndex = state.pos;
    const match = sticky.exec(state.src);
    if (!match) return false;
    if (!isSilent) state.push(name, "", 0).meta = { match: [...match] };
    state.pos += match[0].length;
    return true;
  });
  markdown.renderer.rules[name] = (tokens, index, _options, references) =>
    render(tokens[index]?.meta?.match as string[], references as unknown as References);
}

addInline(
  "figure",
  figurePattern,
  (match, references) => `<span class="figure">${escapeHtml(references.figure(figureIn(match)))}</span>`,
);
addInline("mistyped", /\{\{[^\n]{0,60}/, ([written]) => {
  throw new Problem("problem.course-unknown", { name: { label: written } });
});
addInline("term", /\[\[([\w-]+)(?:\|([^\]]+))?\]\]/, ([, id = "", shown], references) => references.term(id, shown));
addInline("math", /\$\$([^$]+)\$\$|\$(?!\s)([^$]+?)(?<!\s)\$(?!\d)/, ([, display, inline]) =>
  mathHtml(display ?? inline ?? "", display !== undefined),
);
addInline(
  "lines",
  /\[L(\d+)(?:-(\d+))?\]/,
  ([, first, last = first]) =>
    `<button type="button" class="lines" dir="ltr" data-lines="${first}-${last}">${first}${last === first ? "" : `–${last}`}</button>`,
);
markdown.renderer.rules.text = (tokens, index) => {
  const text = tokens[index]?.content ?? "";
  return escapeHtml(tokens.some(({ content }) => rightToLeftLetters.test(content)) ? withSumsIsolated(text) : text);
};
markdown.renderer.rules.code_inline = (tokens, index) =>
  `<code dir="ltr">${escapeHtml(tokens[index]?.content ?? "")}</code>`;
markdown.renderer.rules.fence = (tokens, index) =>
  listingHtml(tokens[index]?.content ?? "", languageOfCode(tokens[index]?.content ?? ""));
markdown.renderer.rules.image = (tokens, index, _options, references) =>
  `<img src="${(references as unknown as References).image(String(tokens[index]?.attrGet("src")))}" alt="${escapeHtml(tokens[index]?.content ?? "")}">`;

export function blocksOf(source: string): Block[] {
  const tokens = markdown.parse(source, {});
  const starts = [...tokens.keys()].filter((index) => tokens[index]?.level === 0 && tokens[index].nesting >= 0);
  return starts.map((start, place) => {
    const own = tokens.slice(start, starts[place + 1]);
    const [first, inline] = own;
    const [, directive, name] = (first?.tag === "p" && /^::(\w+)\s+(\S+(?: +\S+)?)$/.exec(inline?.content ?? "")) || [];
    const fence = first?.type === "fence" ? first.info.trim() : "";
    const [isDocument, language] = [fence === "plainfit", programLanguageOf(fence)];
    if (first && language)
      return {
        kind: "listing",
        name: first.content,
        language,
        line: (first.map?.[0] ?? 0) + 1,
        render: () => programHtml(first.content, language),
      };
    return {
      kind: directive ?? (isDocument ? "document" : (first?.tag ?? "")),
      name: name ?? (isDocument ? (first?.content ?? "") : (inline?.content ?? "")),
      line: (first?.map?.[0] ?? 0) + 1,
      render: (references) => markdown.renderer.render(own, markdown.options, references as never),
    };
  });
}
