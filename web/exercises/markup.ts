// The little markup that an exercise's texts have. It is stricter than Markdown, so that 2*3*4 and $5 stay as they are.

export interface Piece {
  kind: "plain" | "code" | "math" | "display" | "picture" | "strong" | "emphasis";
  text: string;
  address?: string;
}

const word = "\\p{L}\\p{N}";
const between = (sign: string, name: string): string =>
  `(?<![${word}*_)])${sign}(?<${name}>[^\\s*_](?:[^*\\n]*?[^\\s*])??)${sign}(?![${word}*_(])`;

const patterns = [
  "(?<!`)`(?<code>[^`]+)`(?!`)",
  "\\$\\$(?<display>[^$]+)\\$\\$",
  `(?<![${word}\\\\])\\$(?<math>[^\\s$](?:[^$\\n]*?[^\\s$])??)\\$(?!\\d)`,
  "\\\\\\[(?<bracketed>.+?)\\\\\\]",
  "\\\\\\((?<enclosed>.+?)\\\\\\)",
  "!\\[(?<picture>[^\\]]*)\\]\\((?<address>[^\\s()]+)\\)",
  between("\\*\\*", "strong"),
  between("\\*", "emphasis"),
  between("_", "underscored"),
];

/** By the name of a pattern's group. */
const kinds = {
  code: "code",
  display: "display",
  bracketed: "display",
  math: "math",
  enclosed: "math",
  picture: "picture",
  strong: "strong",
  emphasis: "emphasis",
  underscored: "emphasis",
} as const;

export function piecesOf(written: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: whole, index, groups = {} } of written.matchAll(new RegExp(patterns.join("|"), "gu"))) {
    const [group = "", kind = "plain"] = Object.entries(kinds).find(([name]) => groups[name] !== undefined) ?? [];
    pieces.push({ kind: "plain", text: written.slice(end, index) });
    pieces.push({ kind, text: groups[group] ?? "", address: groups.address });
    end = index + whole.length;
  }
  return [...pieces, { kind: "plain", text: written.slice(end) }];
}

/** Within the text itself or beside the page. Any other would tell another site who is reading. */
export const isOwnPicture = (address: string): boolean =>
  address.startsWith("data:image/") || !/^[/\\]{2}|:|\p{C}/u.test(address);
