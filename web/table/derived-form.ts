import { range, sort, tickStep } from "d3-array";
import { html, nothing } from "lit";
import { derivations } from "#generated/rules.ts";
import { renameColumn, setDerived, setUse } from "../document/column-edits.ts";
import { columnIndex, numbersOf } from "../document/columns.ts";
import type { Column, Derivation, Table } from "../document/experiment.ts";
import { checkTableSize } from "../document/limits.ts";
import { inTurn, replaced } from "../document/row-edits.ts";
import { modelOf } from "../engine/catalogue.ts";
import type { Words } from "../i18n/words.ts";
import { button, choice } from "../ui/fields.ts";
import { numberField } from "../ui/number-field.ts";
import type { Sheet } from "./sheet.ts";

const mostCuts = 11;

function binsAt(of: string[], given: number[], words: Words): Omit<Column, "name"> {
  const cuts = sort(new Set(given));
  const values = range(cuts.length + 1).map((bin) => {
    const [from, to] = [words.text(cuts[bin - 1]), words.text(cuts[bin])];
    return from === "" ? `< ${to}` : to === "" ? `≥ ${from}` : `${from} – ${to}`;
  });
  return { type: "ordinal", values, derive: { how: "bins", of, cuts } };
}

/** Round numbers near the ends of the column's thirds. */
function firstCuts(table: Table, index: number): number[] {
  const sorted = numbersOf(table, index).filter(Number.isFinite).sort();
  const [low = 0, high = 0] = [1, 2].map((third) => sorted[Math.floor((third * sorted.length) / 3)]);
  const step = tickStep(low, high, 4) || 1;
  return [low, high].map((cut) => Number((Math.round(cut / step) * step).toPrecision(12)));
}

const numberColumns = (table: Table, end?: number): string[] =>
  table.columns.slice(0, end).flatMap(({ name, type }) => (type === "number" ? [name] : []));

function nameFor({ words, experiment: { table } }: Sheet, how: Derivation["how"], of: string[], own?: number): string {
  const [column, other] = of.map((name) => words.text(name));
  const name = words.say(`derive.${how}-name`, { column, other }).replace(/\p{Cf}/gu, "");
  const isFree = (text: string): boolean => [-1, own].includes(columnIndex(table, text));
  return [name, ...range(2, table.columns.length + 3).map((number) => `${name} ${number}`)].find(isFree) ?? name;
}

/** Buttons that add a column worked out from a number column. */
export function deriveButtons(sheet: Sheet, index: number, open: (index: number) => void): unknown {
  const { words, experiment, edit } = sheet;
  const { table } = experiment;
  const source = table.columns[index];
  if (source?.type !== "number" || !sheet.may.columns) return nothing;
  const divisor = numberColumns(table).find((name) => name !== source.name);
  const add = (how: Derivation["how"]): void =>
    sheet.attempt(() => {
      checkTableSize(table.rows.length, table.columns.length + 1);
      const of = how === "ratio" ? [source.name, divisor ?? ""] : [source.name];
      const name = nameFor(sheet, how, of);
      const kind =
        how === "bins"
          ? binsAt(of, firstCuts(table, index), words)
          : ({ type: "number", derive: { how, of } } as const);
      // A model is not changed unasked. With none, a column in use is simply one to look at.
      const use = modelOf(experiment)?.target === "any" && sheet.may.features ? "feature" : "unused";
      edit(inTurn(setDerived(table.columns.length, { name, ...kind }), setUse(name, use)));
      open(table.columns.length);
    });
  const ways = derivations.filter((how) => how !== "ratio" || divisor !== undefined);
  return html`<div class="field" role="group"
    aria-label=${words.say("derive.title")}><span>${words.say("derive.title")}</span>
    <div class="row">${ways.map((how) =>
      button({ label: words.say(`derive.${how}`), press: () => add(how) }),
    )}</div></div>`;
}

function cutFields(sheet: Sheet, index: number, name: string, { of, cuts = [] }: Derivation): unknown {
  const { words, edit, may } = sheet;
  const set = (changed: number[]): void => edit(setDerived(index, { name, ...binsAt(of, changed, words) }));
  const [before = 0, last = 1] = [cuts.at(-2), cuts.at(-1)];
  const fields = cuts.map((value, place) =>
    numberField({
      words,
      label: words.say("derive.cut", { number: place + 1 }),
      value,
      disabled: !may.columns,
      set: (cut) => set(replaced(cuts, place, cut)),
    }),
  );
  const next = Number((last + (Math.abs(last - before) || 1)).toPrecision(12));
  return html`${fields}<div class="row">
    ${button({
      label: words.say("derive.more-bins"),
      icon: "plus",
      compact: true,
      disabled: !may.columns || cuts.length >= mostCuts,
      press: () => set([...cuts, next]),
    })}
    ${button({
      label: words.say("derive.fewer-bins"),
      icon: "minus",
      compact: true,
      disabled: !may.columns || cuts.length < 2,
      press: () => set(cuts.slice(0, -1)),
    })}</div>`;
}

/** What a derived column is worked out from, with the fields that change it. */
export function derivationFields(sheet: Sheet, index: number, column: Column): unknown {
  const { words, experiment, edit, may } = sheet;
  const { name, derive } = column;
  if (!derive) return nothing;
  const [source = "", divisor] = derive.of;
  const divideBy = (other: string): void => {
    const of = [source, other];
    const isOwnName = name !== nameFor(sheet, "ratio", derive.of, index);
    edit(
      inTurn(
        setDerived(index, { ...column, derive: { ...derive, of } }),
        renameColumn(index, isOwnName ? name : nameFor(sheet, "ratio", of, index)),
      ),
    );
  };
  const chooser = choice({
    label: words.say("derive.divisor"),
    value: divisor,
    options: numberColumns(experiment.table, index),
    name: (each) => words.text(each),
    choose: divideBy,
    disabled: !may.columns,
  });
  return html`${
    derive.how === "ratio" ? chooser : derive.how === "bins" ? cutFields(sheet, index, name, derive) : nothing
  }
    <p class="hint">${words.say(`derive.${derive.how}-about`, { column: { column: source } })}</p>`;
}
