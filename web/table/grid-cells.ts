import { sort } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { useOf } from "../document/column-edits.ts";
import { cellFault, perColumn } from "../document/columns.ts";
import type { Cell, Column, Role } from "../document/experiment.ts";
import { setRole } from "../document/row-edits.ts";
import type { Words } from "../i18n/words.ts";
import type { Sheet } from "./sheet.ts";
import type { Sorting } from "./sort.ts";

/** How a cell takes part in moving about: its `data-spot`, and 0 if Tab enters the grid here, else −1. */
export interface Stop {
  spot: string;
  tabIndex: number;
}

const rowsSampled = 300;

const longestCells = perColumn(({ rows }, index) => {
  const cells = new Set(rows.slice(0, rowsSampled).map((row) => row[index] ?? null));
  return sort(cells, (cell) => -String(cell).length).slice(0, 12);
});

/** A derived number has more digits than anyone would read. */
const cellText = (words: Words, { derive }: Column, cell: Cell): string =>
  derive && typeof cell === "number" ? words.text(Number(cell.toPrecision(5))) : words.text(cell);

/** Only the rows in sight exist, so the heading makes the room for all of them. */
function widestText({ words, experiment: { table } }: Sheet, column: Column): string {
  if (column.type === "image") return "";
  return longestCells(table, table.columns.indexOf(column))
    .map((cell) => cellText(words, column, cell).slice(0, 40))
    .join("\n");
}

export function headingCell(
  sheet: Sheet,
  column: Column,
  stop: Stop,
  state: { sorted?: Sorting["direction"] | undefined; isOpen: boolean; toggle(): void },
): TemplateResult {
  const { words } = sheet;
  const use = useOf(sheet.experiment, column.name);
  const arrow = state.sorted && (state.sorted === "ascending" ? " ↑" : " ↓");
  return html`<th scope="col" class="${use} ${column.type} ${sheet.lit.columns.has(column.name) ? "lit" : ""}"
    aria-sort=${state.sorted ?? nothing}>
    <button type="button" data-spot=${stop.spot} tabindex=${stop.tabIndex} aria-expanded=${state.isOpen}
      @click=${state.toggle}
      title=${words.say("column.settings", { column: { column: column.name } })}>
      <bdi>${words.text(column.name)}${arrow}</bdi><small>${words.say(column.format && use === "unused" ? "type.date" : `use.${use}`)}</small>
    </button><span class="widest" aria-hidden="true" data-text=${widestText(sheet, column)}></span>
  </th>`;
}

export function dataCell(sheet: Sheet, row: number, index: number, stop: Stop, draft: string | undefined): unknown {
  const { words, experiment } = sheet;
  const column = experiment.table.columns[index];
  if (!column) return nothing;
  const cell = experiment.table.rows[row]?.[index] ?? null;
  const isBad = cellFault(column, cell) !== undefined;
  return html`<td class="${useOf(experiment, column.name)} ${column.type} ${column.derive ? "derived" : ""} ${isBad ? "bad" : ""}">
    ${column.name === experiment.target ? sheet.swatchOf(row) : nothing}
    <input type="text" data-spot=${stop.spot} tabindex=${stop.tabIndex} dir=${typeof cell === "number" ? "ltr" : "auto"}
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next" placeholder="—"
      aria-label=${words.say("table.cell", { row: { row }, column: { column: column.name } })}
      aria-invalid=${isBad} aria-describedby=${isBad ? "cell-fault" : nothing}
      ?readonly=${!sheet.may.cells || column.derive !== undefined}
      .value=${live(draft ?? cellText(words, column, cell))} />
  </td>`;
}

export function roleCell(sheet: Sheet, row: number, stop: Stop): TemplateResult {
  const { words, roleOf } = sheet;
  const role = roleOf(row);
  const options: Role[] = role === "left-out" || !sheet.may.split ? [role] : ["train", "validation", "test"];
  const choose = (event: Event): void =>
    sheet.edit(setRole(row, (event.target as HTMLSelectElement).value as Role, roleOf));
  return html`<td class="role ${role}">
    <select data-spot=${stop.spot} tabindex=${stop.tabIndex} aria-label=${words.say("table.role-of", { row: { row } })}
      @change=${choose}>
      ${options.map(
        (option) =>
          html`<option value=${option} .selected=${live(option === role)}>${words.say(`role.${option}`)}</option>`,
      )}
    </select>
  </td>`;
}

export function predictionCell(sheet: Sheet, row: number, stop: Stop): TemplateResult {
  const { words } = sheet;
  const { text = "—", isWrong = false, isTied = false } = sheet.predictionOf?.(row) ?? {};
  const label = words.say("table.explain", { row: { row }, value: text, wrong: isWrong, tied: isTied });
  return html`<td class="prediction ${isWrong ? "wrong" : ""}">
    <button type="button" data-spot=${stop.spot} tabindex=${stop.tabIndex} aria-label=${label} title=${label}
      @click=${() => sheet.explain(row)}>${isWrong ? "✗ " : ""}${text}${isTied ? " ≈" : ""}</button>
  </td>`;
}
