import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Message } from "../document/message.ts";
import type { Words } from "../i18n/words.ts";
import { type IconName, icon } from "./icons.ts";

export interface Button {
  label: string;
  press: () => void;
  icon?: IconName;
  /** Shows the icon alone; the label remains for screen readers and as a tooltip. */
  compact?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  primary?: boolean;
}

/** A disabled button keeps the focus, which would otherwise be lost at the end of a story or a history. */
export function button({ label, press, icon: name, compact, disabled, pressed, primary }: Button): TemplateResult {
  return html`<button
    type="button"
    class="action ${compact ? "compact" : ""} ${primary ? "primary" : ""}"
    title=${compact ? label : nothing}
    aria-label=${compact ? label : nothing}
    aria-disabled=${disabled ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => disabled || press()}
  >${name ? icon(name) : nothing}${compact ? nothing : label}</button>`;
}

export interface Choice<Value> {
  label: string;
  value: Value | undefined;
  options: readonly Value[];
  name: (option: Value) => string;
  choose: (option: Value) => void;
  disabled?: boolean;
  help?: string | undefined;
}

export function choice<Value>({ label, value, options, name, choose, disabled, help }: Choice<Value>): TemplateResult {
  const onChange = (event: Event): void => choose(options[Number((event.target as HTMLSelectElement).value)] as Value);
  const isListed = options.includes(value as Value);
  return html`<label class="field" title=${help ?? nothing}>
    <span>${label}</span>
    <select aria-label=${label} ?disabled=${disabled} @change=${onChange}>
      ${isListed ? nothing : html`<option disabled .selected=${live(true)}>—</option>`}
      ${options.map(
        (option, index) => html`<option value=${index} .selected=${live(option === value)}>${name(option)}</option>`,
      )}
    </select>
  </label>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
  disabled = false,
): TemplateResult {
  const onChange = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${onChange} />${label}
  </label>`;
}

/** A message with its arithmetic set apart, left to right. */
export function sentence(words: Words, message: Message): unknown[] {
  const parts = words.parts(message);
  // The punctuation after a formula is kept with it, or it could start a line.
  return parts.map((part, index) => {
    const mark = (text: unknown): string => (typeof text === "string" ? (/^[.,;:\u060c]/.exec(text)?.[0] ?? "") : "");
    if (typeof part === "string") return typeof parts[index - 1] === "object" ? part.slice(mark(part).length) : part;
    return html`<span class="unbroken"><span class="formula"
      dir="ltr">${part.formula}</span>${mark(parts[index + 1])}</span>`;
  });
}
