import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { replaced } from "../../document/row-edits.ts";
import { isSameJson } from "../../document/same-json.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { button } from "../../ui/fields.ts";
import type { Stage } from "../../views/stage.ts";
import { structureOf } from "../../views/structure.ts";
import type { Proof } from "./snapshot.ts";
import { type Atom, atom, readStatements, ruleSchema, ruleWith, written } from "./statements.ts";

const atoms = v.array(atom);

export const knowledgeOf = ({ experiment }: Stage) => ({
  rules: structureOf(experiment, "rules", v.array(ruleSchema)) ?? [],
  facts: structureOf(experiment, "facts", atoms) ?? [],
  goal: structureOf(experiment, "goal", atom) ?? [],
  cases: structureOf(experiment, "cases", v.array(atoms)) ?? [],
});

type Part = keyof ReturnType<typeof knowledgeOf>;

interface Field {
  part: Part;
  label: string;
  statements: Atom[];
  /** Whether it takes just one. */
  isSingle?: boolean;
  set(statements: Atom[]): unknown;
}

/** Text that cannot be read stays in the field, to be corrected. */
function statementsField(stage: Stage, { part, label, statements, isSingle, set }: Field): TemplateResult {
  const { words } = stage;
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLTextAreaElement;
    const { rules, ...others } = knowledgeOf(stage);
    const known = [...rules.map(Object.values), ...Object.values(others)].flat(3);
    const read = readStatements(words, field.value, known);
    const isSound = read !== undefined && (!isSingle || read.length === 1);
    field.setCustomValidity(isSound ? "" : words.say(read ? "proof.just-one" : "proof.unreadable"));
    // Enter applies the text, and leaving the field would do so again.
    if (field.reportValidity() && read && !isSameJson(read, statements))
      stage.edit(setParameters({ [part]: set(read) }));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    onChange(event);
  };
  const text = statements.map((each) => written(words, each)).join(", ");
  return html`<label class="field"><span>${label}</span><textarea class="statements"
    rows=${Math.ceil(text.length / 40) || 1} dir=${words.language.direction} spellcheck="false" autocapitalize="off"
    .value=${text} ?disabled=${!stage.may(part)} @change=${onChange} @keydown=${onKey}></textarea></label>`;
}

function listTools<Item>(
  stage: Stage,
  part: "rules" | "cases",
  items: Item[],
  fresh: Item,
): { add: unknown; remove(place: number): unknown } {
  const set = (changed: Item[]): void => stage.edit(setParameters({ [part]: changed }));
  const isFree = stage.may(part);
  return {
    add: isFree
      ? html`<div class="row tools">${button({
          label: stage.words.say(`proof.add-${part}`),
          press: () => set([...items, fresh]),
        })}</div>`
      : nothing,
    remove: (place) =>
      isFree
        ? button({
            label: stage.words.say(`proof.delete-${part}`, { number: place + 1 }),
            icon: "close",
            compact: true,
            press: () => set(items.filter((_, other) => other !== place)),
          })
        : nothing,
  };
}

function rulesForm(stage: Stage): unknown {
  const { words } = stage;
  const { rules } = knowledgeOf(stage);
  const { add, remove } = listTools(stage, "rules", rules, ruleWith([["a", "?x"]], ["b", "?x"]));
  const lines = rules.map((rule, place) => {
    const conclusion = statementsField(stage, {
      part: "rules",
      label: words.say("proof.conclusion", { number: place + 1 }),
      statements: [rule.then],
      isSingle: true,
      set: ([changed = []]) => replaced(rules, place, ruleWith(rule.if, changed)),
    });
    const conditions = statementsField(stage, {
      part: "rules",
      label: words.say("proof.conditions"),
      statements: rule.if,
      set: (changed) => replaced(rules, place, ruleWith(changed, rule.then)),
    });
    return html`<li class=${
      stage.step?.args.rule === place + 1 ? "lit" : ""
    }>${conclusion}${conditions}${remove(place)}</li>`;
  });
  return html`<ol class="knowledge">${lines}</ol>${add}`;
}

function casesForm(stage: Stage<Proof>): unknown {
  const { cases, facts } = knowledgeOf(stage);
  const { add, remove } = listTools(stage, "cases", cases, facts);
  const lines = cases.map((statements, place) => {
    const label = stage.words.say("proof.case", { number: place + 1 });
    return html`<li>${statementsField(stage, {
      part: "cases",
      label,
      statements,
      set: (changed) => replaced(cases, place, changed),
    })}${remove(place)}</li>`;
  });
  return html`<ol class="knowledge">${lines}</ol>${add}`;
}

/** The goal, the example's facts, the known rules and the other cases. */
export function knowledgeForm(stage: Stage<Proof>): unknown {
  const { words } = stage;
  const { goal, facts } = knowledgeOf(stage);
  const parts: Record<Part, () => unknown> = {
    goal: () =>
      statementsField(stage, {
        part: "goal",
        label: words.say("parameter.goal"),
        statements: [goal],
        isSingle: true,
        set: ([changed]) => changed,
      }),
    facts: () =>
      statementsField(stage, {
        part: "facts",
        label: words.say("parameter.facts"),
        statements: facts,
        set: (changed) => changed,
      }),
    rules: () => rulesForm(stage),
    cases: () => casesForm(stage),
  };
  const shown = (Object.keys(parts) as Part[]).filter((part) => stage.shows(part));
  if (shown.length === 0) return nothing;
  return figure(
    words.say("proof.knowledge"),
    html`<p class="hint">${words.say("proof.syntax", { example: written(words, ["part", "?x", "?y"]) })}</p>
      <div class="stack">${shown.map((part) => parts[part]())}</div>`,
    "wide",
  );
}
