import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../i18n/words.ts";
import { button } from "./fields.ts";
import { define, InnerElement } from "./inner-element.ts";

export interface NumberField {
  words: Words;
  label: string;
  value: unknown;
  /** The changes of one drag share a gesture. */
  set: (value: number, gesture?: unknown) => void;
  /** Emptying the field leaves the value to the model. */
  clear?: (() => void) | undefined;
  /** Sets each number as it is typed. Otherwise a press on a button would first set it, and that may move the button. */
  isEager?: boolean;
  disabled?: boolean;
  help?: string;
  /** The values that a slider beside the field offers. */
  stops?: readonly number[] | undefined;
  /** Whether the slider runs as an axis does, which is the same way in every language. */
  followsAxis?: boolean;
}

/** Why some text is not a number yet, with a button for each way to read it. */
export function numberQuestion(words: Words, text: string, values: number[], pick: (value: number) => void): unknown {
  if (values.length === 0) return words.say("cell.not-a-number", { value: { label: text } });
  const answers = values.map((value) => button({ label: words.number(value), press: () => pick(value) }));
  return html`${words.say("cell.which-number", { value: { label: text } })} ${answers}`;
}

/** A text field, since `<input type=number>` reads 2,7 as 27. It keeps what was typed until that is a number. */
class NumberFieldElement extends InnerElement {
  static override properties = { field: { attribute: false }, typed: { state: true }, refused: { state: true } };
  declare field: NumberField;
  declare typed: string | undefined;
  declare refused: boolean;
  #gesture = {};

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { value, isEager } = this.field;
    const isAsTyped = isEager && this.#typedNumber === value;
    if (changed.has("field") && changed.get("field")?.value !== value && !isAsTyped) this.#forget();
  }

  get #typedNumber(): number | undefined {
    const reading = this.field.words.read(this.typed ?? "");
    return reading.kind === "number" ? reading.value : undefined;
  }

  #forget(): void {
    this.typed = undefined;
    this.refused = false;
  }

  #accept = (value: number): void => {
    this.#forget();
    this.field.set(value);
  };

  #commit = (): void => {
    if (this.typed === undefined) return;
    const reading = this.field.words.read(this.typed);
    if (reading.kind === "empty") {
      this.#forget();
      this.field.clear?.();
    } else if (reading.kind === "number") this.#accept(reading.value);
    else this.refused = true;
  };

  #onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter") this.#commit();
    if (event.key === "Escape") this.#forget();
  };

  #onType = (event: Event): void => {
    this.typed = (event.target as HTMLInputElement).value;
    this.refused = false;
    if (!this.field.isEager) return;
    const number = this.#typedNumber;
    if (number !== undefined) this.field.set(number);
    else if (this.typed === "") this.field.clear?.();
  };

  #slider(stops: readonly number[]): TemplateResult {
    const { words, label, value, set, disabled, followsAxis } = this.field;
    const gapTo = (stop = 0): number => Math.abs(stop - Number(value));
    const nearest = stops.reduce((best, stop, index) => (gapTo(stop) < gapTo(stops[best]) ? index : best), 0);
    const onSlide = (event: Event): void =>
      set(stops[(event.target as HTMLInputElement).valueAsNumber] ?? 0, this.#gesture);
    const onRelease = (): void => {
      this.#gesture = {};
    };
    return html`<input type="range" dir=${followsAxis ? "ltr" : nothing} min="0" max=${stops.length - 1}
      .value=${live(String(nearest))} aria-label=${label}
      aria-valuetext=${words.text(value)} ?disabled=${disabled} @input=${onSlide} @change=${onRelease} />`;
  }

  protected override render(): TemplateResult {
    const { words, label, value, disabled, help, stops } = this.field;
    const reading = words.read(this.typed ?? "");
    const question = numberQuestion(
      words,
      this.typed ?? "",
      reading.kind === "ambiguous" ? reading.values : [],
      this.#accept,
    );
    return html`<div class="field" title=${help ?? nothing}>
      <span>${label}</span>
      <div class="row">
        ${stops ? this.#slider(stops) : nothing}
        <input type="text" class="number" dir="ltr" autocomplete="off" enterkeyhint="done" aria-label=${label}
          aria-invalid=${this.refused} placeholder=${this.field.clear ? words.say("setting.open") : nothing}
          .value=${live(this.typed ?? words.text(value))} ?disabled=${disabled}
          @input=${this.#onType} @focusout=${this.#commit} @keydown=${this.#onKey} />
      </div>
      ${this.refused ? html`<small class="fault" role="alert">${question}</small>` : nothing}
    </div>`;
  }
}

define("plainfit-number", NumberFieldElement);

export function numberField(field: NumberField): TemplateResult {
  return html`<plainfit-number .field=${field}></plainfit-number>`;
}
