import { LitElement, type PropertyValues } from "lit";
import { keepingFocus } from "./keep-focus.ts";

/** An inner element. It draws into the widget's own shadow root, so one stylesheet serves them all. */
export class InnerElement extends LitElement {
  protected override update(changed: PropertyValues): void {
    keepingFocus(this.renderRoot, () => super.update(changed));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A page may load the script twice; the first definition stays. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
