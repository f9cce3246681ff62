import type { MarkdownIt, StateBlock, StateCore, Token } from "markdown-it";
import { escapeHtml } from "../hosts/embedding.ts";
import { referencesIn } from "./references.ts";

// Callouts and folded answers, as GitHub and Obsidian write them.

const kinds = ["note", "tip", "important", "warning", "caution", "answer"];
const synonyms: Record<string, string> = { info: "note", hint: "tip", danger: "caution", solution: "answer" };

type Box = {
  kind: string;
  isFolded: boolean;
  title: string;
};

/** A quote that starts with `[!NOTE]`. A minus after that folds it, and the rest of the line is its title. */
function findCallouts({ tokens }: StateCore): void {
  for (const [place, quote] of tokens.entries()) {
    const first = quote.type === "blockquote_open" ? tokens[place + 2] : undefined;
    const [line = "", name = "", sign, title = ""] = /^\[!(\w+)\]([+-]?) *(.*)\n?/.exec(first?.content ?? "") ?? [];
    const kind = synonyms[name.toLowerCase()] ?? name.toLowerCase();
    const end = tokens.find(
      (token, later) => later > place && token.type === "blockquote_close" && token.level === quote.level,
    );
    if (!first || !end || !kinds.includes(kind)) continue;
    first.content = first.content.slice(line.length);
    const meta: Box = { kind, isFolded: sign === "-" || kind === "answer", title };
    Object.assign(quote, { type: "box_open", meta });
    Object.assign(end, { type: "box_close", meta });
  }
}

export const lineAt = ({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string =>
  src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]).trim();

/** `<details>` with its `<summary>`, and Markdown up to `</details>`. It is the one piece of HTML that is taken. */
function details(state: StateBlock, start: number, end: number, isSilent: boolean): boolean {
  if (!lineAt(state, start).startsWith("<details>")) return false;
  const [whole, title = "", body = ""] =
    /^\s*<details>\s*(?:<summary>([\s\S]*?)<\/summary>)?([\s\S]*?)<\/details>[ \t]*(?=\n|$)/.exec(
      state.getLines(start, end, state.blkIndent, false),
    ) ?? [];
  if (!whole || isSilent) return whole !== undefined;
  const meta: Box = { kind: "answer", isFolded: true, title: title.replace(/<\/?(b|strong)>/g, "").trim() };
  state.line = start + whole.split("\n").length;
  Object.assign(state.push("box_open", "blockquote", 1), { meta, map: [start, state.line] });
  state.md.block.parse(body, state.md, state.env, state.tokens);
  state.push("box_close", "blockquote", -1).meta = meta;
  return true;
}

export function boxRules(markdown: MarkdownIt): void {
  markdown.core.ruler.after("block", "callouts", findCallouts);
  markdown.block.ruler.before("paragraph", "details", details, { alt: ["paragraph"] });
  markdown.renderer.rules.box_open = (tokens, index, _options, env) => {
    const references = referencesIn(env);
    const { kind, isFolded, title } = (tokens[index] as Token).meta as Box;
    const heading = title ? markdown.renderInline(title, references) : escapeHtml(references.say(`callout.${kind}`));
    return isFolded
      ? `<details class="callout ${kind}"><summary>${heading}</summary>`
      : `<div class="callout ${kind}" role="note"><b class="heading">${heading}</b>`;
  };
  markdown.renderer.rules.box_close = (tokens, index) => (tokens[index]?.meta?.isFolded ? "</details>" : "</div>");
}
