import type { Arguments, Message } from "../document/message.ts";
import type { Facts, Mistake, Report } from "../engine/protocol.ts";

export interface Marked {
  verdict: Report["verdict"] | "unreadable";
  mistake?: Mistake | undefined;
  score: number;
  parts: Report["parts"];
  /** What to tell the learner after the verdict itself. */
  remark?: Message | undefined;
  /** What else the core has found, for the kind's form. */
  facts?: Facts;
}

export function markedOf(
  { verdict, score, parts, mistake, facts }: Report,
  kind: { remark?(facts: Facts): Message | undefined; tellsByPart?: boolean },
): Marked {
  const named = mistake && !kind.tellsByPart ? { code: `mistake.${mistake}`, args: facts as Arguments } : undefined;
  return { verdict, score, parts, mistake, facts, remark: named ?? kind.remark?.(facts) };
}
