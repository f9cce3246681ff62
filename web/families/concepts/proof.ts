import { html, nothing } from "lit";
import type { Words } from "../../i18n/words.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { knowledgeForm, knowledgeOf } from "./knowledge-form.ts";
import type { Proof } from "./snapshot.ts";
import { type Atom, written } from "./statements.ts";

/** The arrow points at the conclusion, which comes first. */
const signsIn = ({ language }: Words) => ({ open: "?", fact: "✓", rule: language.direction === "rtl" ? "⇒" : "⇐" });

const listed = (words: Words, atoms: Atom[]): unknown =>
  atoms.map((each, place) => html`<span>${written(words, each)}${place < atoms.length - 1 ? "," : ""}</span> `);

function proofTree({ words, found, step }: Stage<Proof>): unknown {
  const lines = found?.snapshot.proof ?? [];
  const item = (place: number): unknown => {
    const { kind = "open", statement = [], general } = lines[place] ?? {};
    const below = [...lines.keys()].filter((other) => other > 0 && lines[other]?.parent === place);
    return html`<li><div class="row ${kind} ${step?.args.line === place ? "lit" : ""}">
      <span>${written(words, statement)} <span role="img"
        aria-label=${words.say(`proof.${kind}`)}>${signsIn(words)[kind]}</span></span>
      ${general ? html`<span class="general">${written(words, general)}</span>` : nothing}</div>
      ${below.length > 0 ? html`<ul>${below.map(item)}</ul>` : nothing}</li>`;
  };
  return html`<div class="row spread hint"><span>${words.say("proof.title")}</span><span>${
    lines[0]?.general ? words.say("proof.in-general") : ""
  }</span></div>
    <div class="overflow" tabindex="0" role="group" aria-label=${words.say("proof.title")}>
    <ul class="outline proof">${lines.length > 0 ? item(0) : nothing}</ul></div>`;
}

/** For an exercise, which shows no proof. */
function knowledgeAsText(stage: Stage): unknown {
  const { words } = stage;
  const { goal, facts, rules } = knowledgeOf(stage);
  return html`<p class="facts"><b>${words.say("parameter.goal")}</b> ${listed(words, [goal])}</p>
    <p class="facts"><b>${words.say("parameter.facts")}</b> ${listed(words, facts)}</p>
    ${rules.map(
      (rule) =>
        html`<p class="facts">${written(words, rule.then)} ${signsIn(words).rule} ${listed(words, rule.if)}</p>`,
    )}`;
}

function picture(stage: Stage<Proof>): MainPicture {
  const { words, found } = stage;
  if (!found) return { figure: knowledgeAsText(stage) };
  const { rule, idleFacts, verdicts } = found.learned;
  const facts = knowledgeOf(stage).facts.map((fact, place) =>
    idleFacts.includes(place) ? html`<s>${written(words, fact)}</s> ` : html`<span>${written(words, fact)}</span> `,
  );
  const judged = verdicts.map(
    (isCovered, place) => html`<li>${words.say("proof.verdict", { number: place + 1, covered: isCovered })}</li>`,
  );
  const notes = html`<p class="facts"><b>${words.say("parameter.facts")}</b> ${facts}</p>
    ${idleFacts.length > 0 ? html`<p class="hint">${words.say("proof.idle")}</p>` : nothing}
    ${
      rule
        ? html`<p class="new-rule"><b>${words.say("proof.new-rule")}</b> ${written(words, rule.then)}
          ${signsIn(words).rule} ${listed(words, rule.if)}</p>`
        : nothing
    }
    ${judged.length > 0 ? html`<ul class="stack">${judged}</ul>` : nothing}`;
  return { figure: proofTree(stage), notes };
}

export const proofView: View<Proof> = { picture, editor: knowledgeForm };
