import type { MarkdownIt, StateCore } from "markdown-it";
import { dollars } from "./inline.ts";

// What people type, and strict Markdown would print raw or drop.

/** A bar in a formula would end a table's cell. */
function escapeBarsInTables(state: StateCore): void {
  const escaped = (formula: string): string => formula.replace(/(?<!\\)\|/g, "\\|");
  const formulas = new RegExp(`${dollars.source}|\\\\\\(.+?\\\\\\)`, "g");
  state.src = state.src.replace(/^\|.*\|$/gm, (row) => row.replace(formulas, escaped));
}

function allowSpacesInFileNames({ tokens }: StateCore): void {
  const codeOrAddress = /`[^`]*`|\]\(([^()<>"\n]+ [^()<>"\n]*\.\w{2,4})(?=\)| ")/g;
  for (const token of tokens.filter(({ type }) => type === "inline"))
    token.content = token.content.replace(codeOrAddress, (written, name) => (name ? `](<${name}>` : written));
}

/** Of Pandoc's attributes after a picture, as in `{width=50% .wide}`, only the width is kept. */
function readPictureWidths({ tokens }: StateCore): void {
  for (const { children } of tokens) {
    for (const [place, after] of children?.entries() ?? []) {
      const image = children?.[place - 1];
      if (image?.type !== "image" || after.type !== "text") continue;
      const [attributes = ""] = /^(\{| +\{(?= *width))[^}]*\}/.exec(after.content) ?? [];
      after.content = after.content.slice(attributes.length);
      // It ends at the next attribute, so it may have a space before its unit.
      const [, width] = /width *= *["']?(.+?)["',;]?(?= +[\w-]+ *=| +[.#]| *\})/.exec(attributes) ?? [];
      if (width) image.attrSet("width", width);
    }
  }
}

export function asTypedRules(markdown: MarkdownIt): void {
  markdown.core.ruler.before("block", "bars", escapeBarsInTables);
  markdown.core.ruler.before("inline", "spaces", allowSpacesInFileNames);
  markdown.core.ruler.push("widths", readPictureWidths);
  // Only whole addresses: "fit.py" is a file.
  markdown.set({ linkify: true }).linkify.set({ fuzzyLink: false, fuzzyEmail: false });
}
