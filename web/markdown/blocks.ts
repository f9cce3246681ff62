import { range } from "d3-array";
import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { escapeHtml } from "../hosts/embedding.ts";
import type { ProgramLanguage } from "../programs/job.ts";
import { languageOfCode } from "../programs/tokens.ts";
import { asTypedRules } from "./as-typed.ts";
import { boxRules, lineAt } from "./boxes.ts";
import { inlineRules, refuse } from "./inline.ts";
import { listingHtml, programHtml, programLanguageOf } from "./listings.ts";
import { isMedia, mediaHtml } from "./media.ts";
import { type References, referencesIn, unknownName } from "./references.ts";

/** One paragraph, heading, list or embedded thing. */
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

/** A directive has its line to itself, with or without empty lines around it. */
function directive(state: StateBlock, start: number, _end: number, isSilent: boolean): boolean {
  const [written, kind = "", name = ""] =
    /^::(widget|exercise|program|video|audio)\s+(\S.*)$/.exec(lineAt(state, start)) ?? [];
  if (!written || isSilent) return written !== undefined;
  state.line = start + 1;
  const content = kind === "program" ? name.replace(/^"(.*)"$/, "$1") : name;
  Object.assign(state.push("block_directive", kind, 0), { content, markup: written, map: [start, state.line] });
  return true;
}

/** A formula on lines of its own is one paragraph, even if some of them are empty or look like a list. */
function displayedFormula(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  const closer = { $$: "$$", "\\[": "\\]" }[lineAt(state, start)];
  const last = range(start + 1, closer ? end : 0).find((line) => lineAt(state, line).endsWith(closer ?? ""));
  if (last === undefined || isSilent) return last !== undefined;
  state.line = last + 1;
  state.push("paragraph_open", "p", 1).map = [start, state.line];
  Object.assign(state.push("inline", "", 0), {
    content: state.getLines(start, state.line, state.blkIndent, false).trim(),
    children: [],
  });
  state.push("paragraph_close", "p", -1);
  return true;
}

const markdown = new MarkdownIt({ html: false }).use(footnotes).use(inlineRules).use(boxRules).use(asTypedRules);
markdown.block.ruler.before(
  "table",
  "directive",
  (state, start, ...rest) => (state.sCount[start] ?? 0) - state.blkIndent < 4 && directive(state, start, ...rest),
  { alt: ["paragraph", "reference", "blockquote", "list"] },
);
markdown.block.ruler.before("lheading", "formula", displayedFormula, { alt: ["paragraph"] });

const figureHtml = (content: string, caption: string, references: References): string =>
  `<figure class="illustration">${content}${caption && `<figcaption>${markdown.renderInline(caption, references)}</figcaption>`}</figure>`;

/** As CSS writes it. Throws a Problem if it is no length. */
function lengthIn(written: string): string {
  const [, size, unit = "px"] = /^(\d*[.,]?\d+) *(%|px|pt|r?em|in|cm|mm)?$/i.exec(written) ?? [];
  if (!size) throw unknownName(`width=${written}`);
  return size.replace(",", ".") + unit;
}

function imageHtml(image: Token | undefined, references: References): string {
  const [address, text] = [String(image?.attrGet("src")), image?.content ?? ""];
  if (isMedia(address)) return mediaHtml(address, text, references);
  const width = image?.attrGet("width") && lengthIn(String(image.attrGet("width")));
  return `<img src="${escapeHtml(references.image(address))}" alt="${escapeHtml(text)}"${width ? ` style="width:${width}"` : ""}>`;
}

const { rules } = markdown.renderer;
rules.image = (tokens, index, _options, env) => imageHtml(tokens[index], referencesIn(env));
rules.fence = (tokens, index) => {
  const { content = "", info = "" } = tokens[index] ?? {};
  return info.trim() === "plainfit"
    ? refuse("problem.course-directive", "```plainfit")
    : listingHtml(content, languageOfCode(content));
};
rules.code_block = (tokens, index) => {
  const code = tokens[index]?.content ?? "";
  return /^::\w/.test(code)
    ? refuse("problem.course-directive", code.split("\n")[0])
    : listingHtml(code, languageOfCode(code));
};
rules.block_directive = (tokens, index, _options, env) => {
  const references = referencesIn(env);
  const { tag, content = "", markup } = tokens[index] ?? {};
  const [, quoted, plain, caption = ""] = /^(?:"([^"]+)"|(\S+))\s*(.*)$/.exec(content) ?? [];
  if (tag !== "video" && tag !== "audio") refuse("problem.course-directive", markup);
  return figureHtml(mediaHtml(quoted ?? plain ?? "", caption, references), caption, references);
};
rules.table_open = () => '<div class="overflow" tabindex="0"><table>';
rules.table_close = () => "</table></div>";

/** A picture or a video in a paragraph of its own. */
function loneImageHtml({ children }: Token, references: References): string | undefined {
  const [image, ...others] = children ?? [];
  if (image?.type !== "image" || others.some(({ type, content }) => type !== "text" || content !== ""))
    return undefined;
  const caption = String(image.attrGet("title") ?? (isMedia(String(image.attrGet("src"))) ? image.content : ""));
  return figureHtml(imageHtml(image, references), caption, references);
}

/** For a tab's title or a list, where there is no markup. */
const plainTextOf = ({ children }: Token): string =>
  (children ?? [])
    .map(({ content, meta }) => content || ((meta?.match as string[] | undefined)?.findLast(Boolean) ?? ""))
    .join("");

/** What a link to a heading has after its "#", as on GitHub. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function headingOf(tokens: Token[], name: string, line: number): Block {
  const [opening] = tokens as [Token];
  opening.attrSet("id", anchorOf(name));
  return {
    kind: opening.tag,
    name,
    line,
    render: (references) => markdown.renderer.render(tokens, markdown.options, references),
  };
}

function blockOf(tokens: Token[]): Block {
  const [first, inline] = tokens as [Token, Token | undefined];
  const line = (tokens.find(({ map }) => map)?.map?.[0] ?? 0) + 1;
  const fence = first.type === "fence" ? first.info.trim() : "";
  const language = programLanguageOf(fence);
  if (language)
    return { kind: "listing", name: first.content, language, line, render: () => programHtml(first.content, language) };
  if (inline && first.type === "heading_open") return headingOf(tokens, plainTextOf(inline), line);
  const kind = fence === "plainfit" ? "document" : first.tag || "footnotes";
  const render = (references: References): string =>
    (kind === "p" && inline && loneImageHtml(inline, references)) ||
    markdown.renderer.render(tokens, markdown.options, references);
  return { kind, name: (inline ?? first).content, line, render };
}

export function blocksOf(source: string): Block[] {
  const groups: Token[][] = [];
  let depth = 0;
  // Settings at the top are for other tools. Their lines stay, empty, so that faults keep their line numbers.
  const text = source.replace(/^---\r?\n\w+:[\s\S]*?\n---(?=\r?\n)/, (settings) => settings.replace(/./g, ""));
  for (const token of markdown.parse(text, {})) {
    if (depth === 0) groups.push([]);
    groups.at(-1)?.push(token);
    depth += token.nesting;
  }
  return groups.map(blockOf);
}
