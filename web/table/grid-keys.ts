/** A place in the grid as it is shown. Line −1 is the header. */
export interface Spot {
  line: number;
  column: number;
}

export interface Extent {
  lines: number;
  columns: number;
  linesPerPage: number;
  isRightToLeft: boolean;
}

type Key = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey">;

/** Where a key leads, as in a spreadsheet; nowhere if it is no moving key, or is a Tab that leaves the grid. */
export function spotAfter(
  { line, column }: Spot,
  { key, shiftKey, ctrlKey, metaKey }: Key,
  extent: Extent,
): Spot | undefined {
  const { lines, columns, linesPerPage, isRightToLeft } = extent;
  if (key === "Tab") {
    const place = (line + 1) * columns + column + (shiftKey ? -1 : 1);
    if (place < 0 || place >= (lines + 1) * columns) return undefined;
    return { line: Math.floor(place / columns) - 1, column: place % columns };
  }
  const isFar = ctrlKey || metaKey;
  const across = (isRightToLeft ? -1 : 1) * (isFar ? columns : 1);
  const moves: Record<string, [down: number, across: number]> = {
    ArrowUp: [isFar ? -line : -1, 0],
    ArrowDown: [isFar ? lines : 1, 0],
    ArrowLeft: [0, -across],
    ArrowRight: [0, across],
    Enter: [shiftKey ? -1 : 1, 0],
    PageUp: [-Math.min(line, linesPerPage), 0],
    PageDown: [linesPerPage, 0],
    Home: [isFar ? -line : 0, -columns],
    End: [isFar ? lines : 0, columns],
  };
  const move = moves[key];
  if (!move) return undefined;
  return {
    line: Math.max(-1, Math.min(lines - 1, line + move[0])),
    column: Math.max(0, Math.min(columns - 1, column + move[1])),
  };
}
