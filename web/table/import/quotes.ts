export type Quote = '"' | "'";

const quotedBy = (quote: Quote): string => `${quote}[^${quote}]*(?:${quote}${quote}[^${quote}]*)*${quote}`;

/** Single quotes count where they wrap whole cells on most lines, and double quotes wrap none. */
export function quoteIn(lines: string[]): Quote {
  const wraps = (quote: Quote) => {
    const cell = new RegExp(`(?:^|[,;|\\s])${quote}[^${quote}]*${quote}(?:[,;|\\t]|$| (?=[\\d${quote}]))`);
    return lines.filter((line) => cell.test(line)).length;
  };
  const isEnough = wraps("'") > Math.max(1, lines.length / 2) || /^'[^']*'(?:[,;|\s]+'[^']*')+$/.test(lines[0] ?? "");
  return isEnough && wraps('"') === 0 ? "'" : '"';
}

/** Puts `sign` for each run of spaces and tabs outside quotes. R writes a quote within quotes as \". */
export function withSpacesAs(sign: string, text: string, quote: Quote): string {
  const parts = new RegExp(`${quote}[^${quote}\\n\\\\]*(?:\\\\.[^${quote}\\n\\\\]*)*${quote}(?!\\S)|\\S+|[ \\t]+`, "g");
  return text
    .split("\n")
    .map((line) =>
      line.trim().replace(parts, (part) => (part.trim() === "" ? sign : part.replaceAll(`\\${quote}`, quote + quote))),
    )
    .join("\n");
}

/** In `a, "b, c"` the space would keep the quote from opening a cell. */
export function withoutSpacesAroundQuotes(text: string, delimiter: string, quote: Quote): string {
  if (!text.includes(`${delimiter} ${quote}`) || !/^[,;|\t]$/.test(delimiter)) return text;
  const quotedCell = new RegExp(`(^|[${delimiter}]) {0,40}(${quotedBy(quote)}) {0,40}(?=[${delimiter}]|$)`, "gm");
  return text.replace(quotedCell, "$1$2");
}
