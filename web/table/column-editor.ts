import { html, nothing, type TemplateResult } from "lit";
import {
  type ColumnUse,
  deleteColumn,
  renameColumn,
  setType,
  setUse,
  setValues,
  useOf,
} from "../document/column-edits.ts";
import { type Cell, type Column, type ColumnType, columnTypes } from "../document/experiment.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import { setImageType } from "../images/image-edits.ts";
import { button, choice } from "../ui/fields.ts";
import { derivationFields, deriveButtons } from "./derived-form.ts";
import { addFilter } from "./filter-form.ts";
import { imageFields } from "./image-fields.ts";
import type { Sheet } from "./sheet.ts";
import type { Sorting } from "./sort.ts";

export interface ColumnEditor {
  sheet: Sheet;
  index: number;
  sorting: Sorting | undefined;
  sort(sorting: Sorting | undefined): void;
  /** Goes on to another column. */
  open(index: number): void;
  close(): void;
}

function nameField({ sheet, index }: ColumnEditor, column: Column): TemplateResult {
  const { words, experiment } = sheet;
  const rename = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const name = input.value.trim();
    const isTaken = experiment.table.columns.some(
      (other) => other !== column && [other.name, words.text(other.name)].some((text) => lookOf(text) === lookOf(name)),
    );
    input.setCustomValidity(name === "" || isTaken ? words.say("column.name-needed") : "");
    if (input.reportValidity()) sheet.edit(renameColumn(index, name));
  };
  return html`<label class="field"><span>${words.say("column.name")}</span>
    <input type="text" dir="auto" .value=${words.text(column.name)} ?disabled=${!sheet.may.columns} @change=${rename} />
  </label>`;
}

function orderList({ sheet, index }: ColumnEditor, { type, values, derive }: Column): unknown {
  if (type !== "ordinal" || !values || derive) return nothing;
  const { words } = sheet;
  const moveEarlier = (place: number): void => {
    const reordered = [...values];
    reordered.splice(place - 1, 0, ...reordered.splice(place, 1));
    sheet.edit(setValues(index, reordered));
  };
  const items = values.map(
    (label, place) =>
      html`<li>${words.label(label)}${button({
        label: words.say("column.move-earlier", { value: { label } }),
        icon: "up",
        compact: true,
        disabled: place === 0 || !sheet.may.columns,
        press: () => moveEarlier(place),
      })}</li>`,
  );
  return html`<div class="field"><span>${words.say("column.order")}</span><ol class="order">${items}</ol></div>`;
}

/** The panel that opens from a column's heading. */
export function columnEditor(editor: ColumnEditor): unknown {
  const { sheet, index, sorting, sort, close } = editor;
  const { words, experiment, may, edit } = sheet;
  const column = experiment.table.columns[index];
  if (!column) return nothing;

  const retype = (type: ColumnType): void => {
    const convert = (cell: Cell): Cell => {
      const reading = type === "number" && typeof cell === "string" ? words.read(cell) : undefined;
      return reading?.kind === "number" ? reading.value : cell;
    };
    edit(type === "image" ? setImageType(index) : setType(index, type, convert));
  };
  const use = useOf(experiment, column.name);
  const mayUse = (option: ColumnUse): boolean => (option === "target" || use === "target" ? may.target : may.features);
  const uses = (["feature", "target", "unused"] as const).filter(
    (option) => option === use || (mayUse(option) && (option !== "target" || column.type !== "image")),
  );
  const sortButton = (direction: Sorting["direction"]): TemplateResult => {
    const pressed = sorting?.column === index && sorting.direction === direction;
    return button({
      label: words.say(`column.${direction}`),
      pressed,
      press: () => sort(pressed ? undefined : { column: index, direction }),
    });
  };
  const remove = (): void => {
    close();
    sort(undefined);
    edit(deleteColumn(index));
  };
  const filter = (): void => {
    close();
    edit(addFilter(column.name));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") close();
  };

  return html`<div class="column-editor" role="group" @keydown=${onKey}
    aria-label=${words.say("column.settings", { column: { column: column.name } })}>
    ${nameField(editor, column)}
    ${choice({
      label: words.say("column.type"),
      value: column.type,
      options: columnTypes,
      name: (type) => words.say(`type.${type}`),
      choose: retype,
      disabled: !may.columns || column.derive !== undefined,
    })}
    ${choice({
      label: words.say("column.use"),
      value: use,
      options: uses,
      name: (option) => words.say(`use.${option}`),
      choose: (option) => edit(setUse(column.name, option)),
      disabled: uses.length < 2,
    })}
    ${imageFields(sheet, index, column)}${orderList(editor, column)}
    ${derivationFields(sheet, index, column)}${deriveButtons(sheet, index, editor.open)}
    <div class="row">
      ${sortButton("ascending")}${sortButton("descending")}
      ${may.filter && column.type !== "image" ? button({ label: words.say("filter.add"), press: filter }) : nothing}
      ${
        may.columns && mayUse("unused")
          ? button({ label: words.say("column.delete"), press: remove, disabled: experiment.table.columns.length < 2 })
          : nothing
      }
      ${button({ label: words.say("action.close"), icon: "close", compact: true, press: close })}
    </div>
  </div>`;
}
