import { html, nothing, type TemplateResult } from "lit";
import { pixelMap, reachOf } from "../../images/pixel-map.ts";
import { figure } from "../../plot/chart.ts";
import { button } from "../../ui/fields.ts";
import type { Stage } from "../../views/stage.ts";
import { directionOf, tokenTexts } from "./joined-letters.ts";
import type { Attention, Head } from "./snapshot.ts";

type Own = Stage<Attention>;

/** Whose attention the learner has chosen to see. It holds for these tokens only. */
class Looking {
  head = 0;
  token: { place: number; among: string } | undefined;
  showsNumbers = false;
}

interface Focus {
  heads: Head[];
  texts: string[];
  direction: "ltr" | "rtl";
  head: number;
  /** The token that looks, and the one that a step is about. */
  asking: number;
  told: number | undefined;
}

export const isByLetters = ({ found }: Own): boolean => found?.params.tokens === "letters";

function focusOf(stage: Own): Focus | undefined {
  const { tokens, heads } = stage.found?.details ?? {};
  if (!tokens || !heads) return undefined;
  const looking = stage.memory(Looking);
  const { block, head, place } = (!stage.isAtRest && stage.step?.args) || {};
  const toldHead = heads.findIndex((each) => each.block === block && each.head === head);
  const isChosen = toldHead < 0 && looking.token?.among === tokens.join();
  return {
    heads,
    texts: tokenTexts(tokens),
    direction: directionOf(tokens),
    head: toldHead < 0 ? Math.min(looking.head, heads.length - 1) : toldHead,
    asking: (isChosen ? looking.token?.place : undefined) ?? tokens.length - 1,
    told: typeof place === "number" ? place - 1 : undefined,
  };
}

function headName({ words }: Own, { heads }: Focus, { block, head }: Head): string {
  return words.say(heads.at(-1)?.block === 1 ? "attention.head" : "attention.block-head", { block, head });
}

function sentenceOf(stage: Own, focus: Focus, head: Head, index: number): TemplateResult {
  const { words } = stage;
  const { texts, asking, direction } = focus;
  const chips = texts.map((text, place) => {
    const share = place <= asking ? head.shares[asking]?.[place] : undefined;
    const choose = (): void => {
      Object.assign(stage.memory(Looking), {
        head: index,
        token: { place, among: stage.found?.details.tokens?.join() },
      });
      stage.update();
    };
    const bar = html`<span class="column"><i .style=${`height:${100 * (share ?? 0)}%`}></i></span>`;
    const percent = share === undefined ? "\u00a0" : words.percent(Math.round(100 * share) / 100);
    return html`<button type="button" class=${index === focus.head && place === focus.told ? "lit" : ""}
      aria-pressed=${place === asking} @click=${choose}>
      ${bar}<bdi>${text}</bdi><small class=${isByLetters(stage) ? "unseen" : ""}>${percent}</small></button>`;
  });
  const name = headName(stage, focus, head);
  return html`<div role="group" aria-label=${name}><small>${name}</small>
    <div class="tokens ${isByLetters(stage) ? "letters" : ""}" dir=${direction}>${chips}</div></div>`;
}

/** For each head the sentence, with a bar over each token for the share of attention that it gets. */
export function attentionDiagram(stage: Own): unknown {
  const focus = focusOf(stage);
  if (!focus) return nothing;
  const { words } = stage;
  return figure(
    words.say("attention.title", { token: { label: focus.texts[focus.asking] ?? "" } }),
    html`${focus.heads.map((head, index) => sentenceOf(stage, focus, head, index))}
      <p class="hint">${words.say("attention.hint")}</p>`,
    "wide",
  );
}

/** One head's vectors and numbers, a line for each token. */
export function headTable(stage: Own): unknown {
  const focus = focusOf(stage);
  const head = focus?.heads[focus.head];
  if (!focus || !head) return nothing;
  const { words } = stage;
  const { texts, asking } = focus;
  const looking = stage.memory(Looking);
  const vectorsOf = (all: number[][] = []) => {
    const reach = reachOf(all.flat());
    return (place: number): unknown => {
      const values = all[place] ?? [];
      const label = values.map((value) => words.fixed(value, 2)).join("  ");
      return looking.showsNumbers
        ? html`<span class="vector-numbers" dir="ltr">${label}</span>`
        : html`<div class="vector"
          title=${label}>${pixelMap({ width: values.length, height: 1, values, reach, label })}</div>`;
    };
  };
  const [embedding, query, key, value] = [stage.found?.details.embeddings, head.queries, head.keys, head.values].map(
    vectorsOf,
  );
  const lines = texts.slice(0, asking + 1).map(
    (text, place) => html`<tr class=${place === focus.told ? "lit" : ""}><th scope="row"><bdi>${text}</bdi></th>
      <td>${embedding?.(place)}</td><td>${place === asking ? query?.(place) : nothing}</td><td>${key?.(place)}</td>
      <td>${words.fixed(head.scores[asking]?.[place] ?? 0, 2)}</td>
      <td>${words.fixed(head.shares[asking]?.[place] ?? 0, 2)}</td><td>${value?.(place)}</td></tr>`,
  );
  const titles = (["token", "embedding", "query", "key", "score", "share", "value"] as const).map(
    (name) => html`<th scope="col">${words.say(`attention.${name}`)}</th>`,
  );
  const toggle = (): void => {
    looking.showsNumbers = !looking.showsNumbers;
    stage.update();
  };
  const title = words.say("attention.inside", { head: headName(stage, focus, head) });
  return figure(
    title,
    html`<div class="overflow" tabindex="0" role="group" aria-label=${title}><table class="scores head"><thead>
      <tr>${titles}</tr></thead><tbody>${lines}</tbody></table></div>
      <div class="row spread">${button({
        label: words.say("attention.numbers"),
        pressed: looking.showsNumbers,
        press: toggle,
      })}
      <p class="hint">${words.say("images.signs")}</p></div>`,
    "wide",
  );
}
