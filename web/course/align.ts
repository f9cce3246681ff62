import type { Block } from "../markdown/blocks.ts";

/** A block of a translated lesson. */
export interface Aligned {
  block: Block;
  /** Its counterpart's place in the first language, unless it has none. */
  twin: number | undefined;
  /** Whether it is the first language's, because the translation lacks it. */
  isFallback: boolean;
}

const isNamed = ({ kind }: Block): boolean => ["widget", "exercise", "program"].includes(kind);
const isLandmark = (block: Block): boolean => isNamed(block) || /^(h\d|document)$/.test(block.kind);

/** How much it is worth to pair two blocks. Widgets and headings decide, and the paragraphs between them follow. */
function worthOf(own: Block | undefined, other: Block | undefined, leadAlike = false): number {
  if (!own || own.kind !== other?.kind) return 0;
  if (isNamed(own)) return own.name === other.name ? 10_000 : 0;
  return isLandmark(own) ? (leadAlike ? 200 : 100) : 1;
}

/** For each heading, the first widget or exercise of its section. That tells it from other headings in any language. */
const leadsIn = (blocks: Block[]): (string | undefined)[] =>
  blocks
    .map((_, place) => blocks.slice(place + 1).find(isLandmark))
    .map((next) => (next && isNamed(next) ? next.name : undefined));

/** The places of each pair in the heaviest common subsequence, taken as early as they can be. */
function pairsOf(blocks: Block[], model: Block[]): [own: number, twin: number][] {
  const [ownLeads, leads] = [leadsIn(blocks), leadsIn(model)];
  const width = model.length + 1;
  const best = new Float64Array((blocks.length + 1) * width);
  const from = (own: number, twin: number): number => best[own * width + twin] ?? 0;
  const paired = (own: number, twin: number): number => {
    const worth = worthOf(blocks[own], model[twin], ownLeads[own] !== undefined && ownLeads[own] === leads[twin]);
    return worth && worth + from(own + 1, twin + 1);
  };
  for (let own = blocks.length - 1; own >= 0; own--) {
    for (let twin = model.length - 1; twin >= 0; twin--)
      best[own * width + twin] = Math.max(paired(own, twin), from(own + 1, twin), from(own, twin + 1));
  }
  const pairs: [number, number][] = [];
  for (let [own, twin] = [0, 0]; from(own, twin) > 0; ) {
    if (paired(own, twin) === from(own, twin)) pairs.push([own++, twin++]);
    else if (from(own + 1, twin) === from(own, twin)) own++;
    else twin++;
  }
  return pairs;
}

/** A translation's blocks, with the first language's in its gaps. One lone paragraph may have been joined to another, and is `skipped`. */
export function aligned(blocks: Block[], model: Block[]): { all: Aligned[]; skipped: Block[] } {
  const all: Aligned[] = [];
  const skipped: Block[] = [];
  const isElsewhere = (block: Block): boolean => isNamed(block) && blocks.some((own) => worthOf(own, block) > 0);
  let [nextOwn, nextTwin] = [0, 0];
  for (const [own, twin] of [...pairsOf(blocks, model), [blocks.length, model.length] as const]) {
    all.push(...blocks.slice(nextOwn, own).map((block) => ({ block, twin: undefined, isFallback: false })));
    const lacking = model
      .slice(nextTwin, twin)
      .map((block, place) => ({ block, twin: nextTwin + place, isFallback: true }));
    const lacked = lacking.filter(({ block }) => !isElsewhere(block));
    if (lacked.length > 1 || lacked.some(({ block }) => block.kind !== "p" || block.name.startsWith("![")))
      all.push(...lacked);
    else skipped.push(...lacked.map(({ block }) => block));
    const block = blocks[own];
    if (block) all.push({ block, twin, isFallback: false });
    [nextOwn, nextTwin] = [own + 1, twin + 1];
  }
  return { all, skipped };
}
