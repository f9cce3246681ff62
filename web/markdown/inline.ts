import type { MarkdownIt } from "markdown-it";
import temml from "temml";
import { Problem } from "../document/message.ts";
import { escapeHtml } from "../hosts/embedding.ts";
import { rightToLeftLetters, withSumsIsolated } from "../i18n/isolate-sums.ts";
import { figureIn, figurePattern, type References, referencesIn, unknownName } from "./references.ts";

type Render = (match: string[], references: References) => string;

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

export function refuse(code: string, written = ""): never {
  throw new Problem(code, { value: { label: written.trim() } });
}

export const dollars = /\$\$([^$]+)\$\$|\$(?!\s)([^$]+?)(?<!\s)\$(?!\d)/;
/** Converters write a reference such as [1] with the same signs. */
const brackets = /\\\[(?![\d, –-]+\\\])([\s\S]+?)\\\]|\\\(([\s\S]+?)\\\)/;
const math: Render = ([, display, inline]) => mathHtml(display ?? inline ?? "", display !== undefined);
const linesButton: Render = ([, first, last = first]) =>
  `<button type="button" class="lines" dir="ltr" data-lines="${first}-${last}">${first}${last === first ? "" : `–${last}`}</button>`;

/** In the order in which they are tried. Those that refuse would otherwise be printed as they are written. */
const rules: Record<string, [RegExp, Render]> = {
  figure: [
    figurePattern,
    (match, references) => `<span class="figure">${escapeHtml(references.figure(figureIn(match)))}</span>`,
  ],
  mistyped: [
    /\{\{[^\n]{0,60}/,
    ([written = ""]) => {
      throw unknownName(written);
    },
  ],
  term: [/\[\[([^\s|[\],]+)(?:\|([^\]]+))?\]\]/, ([, id = "", shown], references) => references.term(id, shown)],
  dollars: [dollars, math],
  brackets: [brackets, math],
  environment: [/(\\begin\{(\w+\*?)\}[\s\S]+?\\end\{\2\})/, ([, tex = ""]) => mathHtml(tex, true)],
  unclosed: [
    /\\\([^\n]{0,30}|(?<=^|\n)(?:!!!|\?\?\?\+?) +\w[^\n]*/,
    ([written]) => refuse("problem.course-raw", written),
  ],
  task: [/(?<=^)\[([ xX])\](?= )/, ([, sign]) => (sign === " " ? "☐" : "☑")],
  lines: [/\[L(\d+)(?:-(\d+))?\]/, linesButton],
  comment: [/<!--[\s\S]*?-->/, () => ""],
  lineBreak: [/<br\s*\/?>/, () => "<br>"],
  tag: [
    /<\/[a-z]+>|<(?:img|iframe|video|audio|source|embed|details)\b[^>]*>/,
    ([written]) => refuse("problem.course-html", written),
  ],
  directive: [
    /(?:(?<=^|\n)(?::::|::\w|:+ *(?:[Ww]idget|[Ee]xercise|[Pp]rogram|[Vv]ideo)\b)|::(?:widget|exercise|program|video|audio) )[^\n]*/,
    ([written]) => refuse("problem.course-directive", written),
  ],
  callout: [/\[![A-Za-z]+\](?![([])/, ([written]) => refuse("problem.course-callout", written)],
};

function addRule(markdown: MarkdownIt, before: string, name: string, [pattern, render]: [RegExp, Render]): void {
  const sticky = new RegExp(pattern.source, "y");
  markdown.inline.ruler.before(before, name, (state, isSilent) => {
    sticky.lastIndex = state.pos;
    const match = sticky.exec(state.src);
    if (!match) return false;
    if (!isSilent) state.push(name, "", 0).meta = { match: [...match] };
    state.pos += match[0].length;
    return true;
  });
  markdown.renderer.rules[name] = (tokens, index, _options, env) =>
    render(tokens[index]?.meta?.match as string[], referencesIn(env));
}

/** What can stand within a paragraph. It comes after the plugin for footnotes. */
export function inlineRules(markdown: MarkdownIt): void {
  for (const [name, rule] of Object.entries(rules)) addRule(markdown, "escape", name, rule);
  addRule(markdown, "autolink", "lostNote", [
    /\[\^[^\s\]]+\]/,
    ([written]) => refuse("problem.course-footnote", written),
  ]);
  const { rules: drawn } = markdown.renderer;
  drawn.text = (tokens, index) => {
    const text = tokens[index]?.content ?? "";
    return escapeHtml(tokens.some(({ content }) => rightToLeftLetters.test(content)) ? withSumsIsolated(text) : text);
  };
  drawn.footnote_caption = (tokens, index) => `[${Number(tokens[index]?.meta?.id) + 1}]`;
  drawn.code_inline = (tokens, index) => `<code dir="ltr">${escapeHtml(tokens[index]?.content ?? "")}</code>`;
  drawn.link_open = (tokens, index, _options, env) => {
    const [address, title] = ["href", "title"].map((name) => String(tokens[index]?.attrGet(name) ?? ""));
    return `<a href="${escapeHtml(referencesIn(env).link(address ?? ""))}"${title ? ` title="${escapeHtml(title)}"` : ""}>`;
  };
}
