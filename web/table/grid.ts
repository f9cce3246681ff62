import { range } from "d3-array";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { appendColumn } from "../document/column-edits.ts";
import { Problem } from "../document/message.ts";
import { appendRow, deleteRow, setCell } from "../document/row-edits.ts";
import { button } from "../ui/fields.ts";
import { define, InnerElement } from "../ui/inner-element.ts";
import { typeScaleOf } from "../ui/lengths.ts";
import { printing } from "../ui/printing.ts";
import { causeOfFault, firstBadCell, type Place } from "./cell-fault.ts";
import { columnEditor } from "./column-editor.ts";
import { filterForm } from "./filter-form.ts";
import { dataCell, headingCell, predictionCell, roleCell, type Stop } from "./grid-cells.ts";
import { type Spot, spotAfter } from "./grid-keys.ts";
import { imageTools, pictureCell, pictureEditor } from "./image-fields.ts";
import { freeColumnName, isWholeTable, pasteBlock, pastedCells } from "./paste.ts";
import { readCell } from "./read-cell.ts";
import type { Sheet } from "./sheet.ts";
import { type Sorting, sortedRows } from "./sort.ts";

const linesPerPage = 12;
const linesDrawn = 32;
const linesPrinted = 50;
const caretKeys = new Set(["ArrowLeft", "ArrowRight", "Home", "End"]);

/** The editable table. Each cell is a real text field, so that phones, input methods and screen readers just work. */
class Grid extends InnerElement {
  static override properties = { sheet: { attribute: false } };
  declare sheet: Sheet;

  #active: Spot = { line: 0, column: 0 };
  #draft: (Place & { text: string }) | undefined;
  /** After F2 or a second click, the arrows move the caret and not the active cell. */
  #isEditing = false;

  #firstLine = 0;
  /** Every line is this high, so only those in sight need to exist. */
  #lineHeight = 0;
  #openColumn: number | undefined;
  #openPicture: Place | undefined;

  get #sorting(): Sorting | undefined {
    return this.sheet.order.sorting;
  }

  get #order(): number[] | undefined {
    return this.sheet.order.rows;
  }

  get #table() {
    return this.sheet.experiment.table;
  }

  get #scroller(): HTMLElement | null {
    return this.querySelector(".scroller");
  }

  get #extras(): (typeof roleCell)[] {
    const { validation, test } = this.sheet.experiment.split ?? {};
    const isSplit = [validation, test].some((rows) => (Array.isArray(rows) ? rows.length : rows));
    return [...(this.sheet.predictionOf ? [predictionCell] : []), ...(isSplit ? [roleCell] : [])];
  }

  #rowAt(line: number): number {
    return this.#order?.[line] ?? line;
  }

  #lineOf(row: number): number {
    return this.#order?.indexOf(row) ?? row;
  }

  #sort = (sorting: Sorting | undefined): void => {
    Object.assign(this.sheet.order, { sorting, rows: sorting && sortedRows(this.#table, sorting) });
    this.requestUpdate();
  };

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#lineHeight = Math.round(30 * (typeScaleOf(this) || 1));
    const { rows, columns } = this.#table;
    if (this.#order && this.#order.length !== rows.length) this.#sort(this.#sorting);
    // Rows have moved up, so the open picture would now be another.
    if (rows.length < (changed.get("sheet")?.experiment.table.rows.length ?? 0)) this.#openPicture = undefined;
    this.#active = {
      line: Math.min(this.#active.line, rows.length - 1),
      column: Math.min(this.#active.column, columns.length + this.#extras.length - 1),
    };
    this.#firstLine = Math.max(0, Math.min(this.#firstLine, rows.length - linesDrawn));
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { reveal } = this.sheet;
    if (
      reveal !== undefined &&
      changed.has("sheet") &&
      reveal !== changed.get("sheet")?.reveal &&
      !this.matches(":focus-within")
    ) {
      this.#scrollTo(this.#lineOf(reveal));
    }
  }

  #scrollTo(line: number): void {
    const scroller = this.#scroller;
    if (!scroller || line < 0) return;
    const room = scroller.clientHeight - (this.querySelector("thead")?.clientHeight ?? 0) - this.#lineHeight;
    scroller.scrollTop = Math.max(
      line * this.#lineHeight - room,
      Math.min(line * this.#lineHeight, scroller.scrollTop),
    );
    this.#onScroll();
  }

  #onScroll = (): void => {
    const firstLine = Math.max(0, Math.floor((this.#scroller?.scrollTop ?? 0) / this.#lineHeight) - 6);
    if (firstLine === this.#firstLine) return;
    this.#firstLine = firstLine;
    if (!this.#isDrawn(this.#active.line)) this.#commit();
    this.requestUpdate();
  };

  #isDrawn(line: number): boolean {
    return line < 0 || (line >= this.#firstLine && line < this.#firstLine + linesDrawn);
  }

  /** Moves at once rather than at the next frame, so that no quick keystroke lands in the old cell. */
  #goTo(spot: Spot): void {
    this.#commit();
    this.#scrollTo(spot.line);
    this.#active = spot;
    this.requestUpdate();
    this.performUpdate();
    const field = this.querySelector<HTMLElement>(`[data-spot="${spot.line},${spot.column}"]`);
    field?.focus();
    this.#isEditing = false;
    if (field instanceof HTMLInputElement) field.select();
  }

  #commit = (): void => {
    if (!this.#draft) return;
    const { row, column, text } = this.#draft;
    this.#draft = undefined;
    this.sheet.edit(setCell(row, column, readCell(text, this.#table, column, this.sheet.words)));
    this.requestUpdate();
  };

  #onFocus = (event: FocusEvent): void => {
    const field = event.target as HTMLElement;
    const [line, column] = field.dataset.spot?.split(",").map(Number) ?? [];
    if (line === undefined || column === undefined) return;
    this.#active = { line, column };
    this.#isEditing = false;

    if (field instanceof HTMLInputElement) field.select();
    this.sheet.point(line < 0 ? undefined : this.#rowAt(line));
    this.requestUpdate();
  };

  #onBlur = (): void => {
    this.#commit();
    this.sheet.point(undefined);
  };

  /** The first click selects a whole cell, so that typing replaces it; the second puts the caret in. */
  #onMouseDown = (event: MouseEvent): void => {
    const field = event.target;
    if (!(field instanceof HTMLInputElement)) return;
    this.#isEditing = field.matches(":focus");
    if (this.#isEditing) return;
    event.preventDefault();
    field.focus();
  };

  #onType = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement)) return;
    this.#draft = { row: this.#rowAt(this.#active.line), column: this.#active.column, text: target.value };
  };

  #onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const field = target instanceof HTMLInputElement ? target : undefined;
    if (event.isComposing || event.altKey || key === "Shift") return;
    // While something is being typed, Ctrl+Z belongs to the field and not to the widget.
    if (this.#draft) event.stopPropagation();
    if (key === "Escape") {
      const wasTyping = this.#draft !== undefined;
      this.#draft = undefined;
      if (wasTyping) this.#goTo(this.#active);
      return;
    }
    if (key === "F2" && field) {
      this.#isEditing = true;
      field.setSelectionRange(field.value.length, field.value.length);
    }
    // The grid is one stop for Tab, which goes on to the next cell only from one that was just typed in.
    if ((key === "Enter" && !field) || (key === "Tab" && !this.#draft) || (this.#isEditing && caretKeys.has(key)))
      return;
    const next = spotAfter(this.#active, event, {
      lines: this.#table.rows.length,
      columns: this.#table.columns.length + (key === "Tab" || this.#active.line < 0 ? 0 : this.#extras.length),
      linesPerPage,
      isRightToLeft: this.sheet.words.language.direction === "rtl",
    });
    if (!next) return;
    event.preventDefault();
    this.#goTo(next.line < 0 ? { ...next, column: Math.min(next.column, this.#table.columns.length - 1) } : next);
  };

  #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const { may, words, edit, importText } = this.sheet;
    const { rows, columns } = this.#table;
    const { line, column } = this.#active;
    if (!/[\t\n]/.test(text.trim()) || !may.cells || column >= columns.length) return;
    event.preventDefault();
    this.#draft = undefined;
    this.sheet.attempt(() => {
      const block = pastedCells(text);
      if (importText && (line < 0 || isWholeTable(block, this.#table, column))) return importText(text);
      const first = Math.max(0, line);
      const outgrows =
        (!may.rows && first + block.length > rows.length) ||
        (!may.columns && block.some(({ length }) => column + length > columns.length));
      if (outgrows) throw new Problem("problem.paste-too-large");
      edit(pasteBlock(block, column, (offset) => this.#rowAt(first + offset), words));
    });
  };

  #stop(line: number, column: number): Stop {
    const entry = this.#isDrawn(this.#active.line) ? this.#active : { line: -1, column: 0 };
    return { spot: `${line},${column}`, tabIndex: line === entry.line && column === entry.column ? 0 : -1 };
  }

  #line(line: number): TemplateResult {
    const { sheet } = this;
    const row = this.#rowAt(line);
    const width = this.#table.columns.length;
    const draftIn = (column: number) =>
      this.#draft?.row === row && this.#draft.column === column ? this.#draft.text : undefined;
    const cellIn = (column: number): unknown =>
      this.#table.columns[column]?.type === "image"
        ? pictureCell(sheet, { row, column }, this.#stop(line, column), () => void this.#showPicture({ row, column }))
        : dataCell(sheet, row, column, this.#stop(line, column), draftIn(column));
    const states = [
      sheet.roleOf(row),
      sheet.lit.rows.has(row) && "lit",
      sheet.pointed === row && "pointed",
      line === this.#active.line && "active",
    ];
    return html`<tr class=${states.filter(Boolean).join(" ")} aria-rowindex=${line + 2}
      @pointerenter=${() => sheet.point(row)} @pointerleave=${() => sheet.point(undefined)}>
      <th scope="row">${sheet.words.text(row + 1)}</th>
      ${range(width).map(cellIn)}
      ${this.#extras.map((cell, extra) => cell(sheet, row, this.#stop(line, width + extra)))}
    </tr>`;
  }

  #header(): TemplateResult {
    const { sheet } = this;
    const headings = this.#table.columns.map((column, index) =>
      headingCell(sheet, column, this.#stop(-1, index), {
        sorted: this.#sorting?.column === index ? this.#sorting.direction : undefined,
        isOpen: this.#openColumn === index,
        toggle: () => this.#openEditor(this.#openColumn === index ? undefined : index),
      }),
    );
    const titles = this.#extras.map((cell) => sheet.words.say(cell === roleCell ? "table.role" : "table.prediction"));
    return html`<tr aria-rowindex="1">
      <th scope="col"><span class="unseen">${sheet.words.say("table.row")}</span></th>
      ${headings}${titles.map((title) => html`<th scope="col" class="extra">${title}</th>`)}
    </tr>`;
  }

  async #openEditor(index: number | undefined): Promise<void> {
    const closed = this.#openColumn;
    this.#openColumn = index;
    this.requestUpdate();
    await this.updateComplete;
    // Not the name field, which would call up a phone's keyboard.
    const first = index === undefined ? `[data-spot="-1,${closed}"]` : ".column-editor :is(select:enabled, button)";
    this.querySelector<HTMLElement>(first)?.focus();
  }

  async #showPicture(place: Place | undefined): Promise<void> {
    this.#openPicture = place;
    this.requestUpdate();
    await this.updateComplete;
    if (place) this.querySelector<HTMLElement>(".picture-editor button")?.focus();
    else this.#goTo(this.#active);
  }

  #tools(): TemplateResult {
    const { words, may, edit } = this.sheet;
    const { rows, columns } = this.#table;
    const addRow = (): void => {
      this.#sort(undefined);
      edit(appendRow());
      requestAnimationFrame(() => this.#goTo({ line: rows.length, column: 0 }));
    };
    const addColumn = (): void => {
      edit(appendColumn(freeColumnName(this.#table, words)));
      void this.#openEditor(columns.length);
    };
    const row = this.#rowAt(Math.max(0, this.#active.line));
    return html`<div class="row tools">
      ${may.rows ? button({ label: words.say("table.add-row"), icon: "plus", press: addRow }) : nothing}
      ${
        may.rows && rows.length > 0
          ? button({
              label: words.say("table.delete-row", { row: { row } }),
              icon: "minus",
              press: () => edit(deleteRow(row)),
            })
          : nothing
      }
      ${may.columns ? button({ label: words.say("table.add-column"), icon: "plus", press: addColumn }) : nothing}
      ${imageTools(this.sheet)}
    </div>`;
  }

  #fault(): unknown {
    const { words } = this.sheet;
    const active = { row: this.#rowAt(this.#active.line), column: this.#active.column };
    const place = causeOfFault(this.sheet, active) ? active : firstBadCell(this.#table);
    if (!place) return nothing;
    const label = words.say("table.cell", {
      row: { row: place.row },
      column: { column: this.#table.columns[place.column]?.name ?? "" },
    });
    const goThere = button({ label, press: () => this.#goTo({ line: this.#lineOf(place.row), column: place.column }) });
    return html`<p class="fault">${goThere} <span id="cell-fault">${causeOfFault(this.sheet, place)}</span></p>`;
  }

  protected override render(): TemplateResult {
    const { sheet } = this;
    const { length } = this.#table.rows;
    const [first, count] = printing.isOn ? [0, linesPrinted] : [this.#firstLine, linesDrawn];
    const lines = range(first, Math.min(length, first + count));
    const gap = (count: number) =>
      count > 0
        ? html`<tr class="gap" aria-hidden="true" .style=${`height:${count * this.#lineHeight}px`}></tr>`
        : nothing;
    const close = (): void => void this.#openEditor(undefined);
    const index = this.#openColumn;
    return html`
      ${
        index === undefined
          ? nothing
          : columnEditor({
              sheet,
              index,
              sorting: this.#sorting,
              sort: this.#sort,
              close,
              open: (other) => void this.#openEditor(other),
            })
      }
      ${filterForm(sheet)}
      <div class="scroller" .style=${`--line:${this.#lineHeight}px`} @scroll=${this.#onScroll}>
        <table role="grid" aria-label=${sheet.words.say("pane.table")} aria-rowcount=${length + 1}
          aria-describedby="grid-keys"
          @focusin=${this.#onFocus} @focusout=${this.#onBlur} @mousedown=${this.#onMouseDown} @input=${this.#onType}
          @keydown=${this.#onKey} @paste=${this.#onPaste}>
          <thead>${this.#header()}</thead>
          <tbody>
            ${gap(first)}${repeat(
              lines,
              (line) => line,
              (line) => this.#line(line),
            )}
            ${gap(length - first - lines.length)}
          </tbody>
        </table>
      </div>
      ${
        printing.isOn && length > lines.length
          ? html`<p class="hint">…
            ${sheet.words.say("import.size", { rows: length, columns: this.#table.columns.length })}</p>`
          : nothing
      }
      ${this.#openPicture ? pictureEditor(sheet, this.#openPicture, () => void this.#showPicture(undefined)) : nothing}
      ${this.#fault()}${this.#tools()}
      <p class="keys" id="grid-keys">${sheet.words.say("table.keys")}</p>`;
  }
}

define("plainfit-grid", Grid);

export function grid(sheet: Sheet): TemplateResult {
  return html`<plainfit-grid .sheet=${sheet}></plainfit-grid>`;
}
