import { define } from "../ui/inner-element.ts";

/** TeX in an exercise's text. Until its part has come, the TeX itself is shown. */
class Formula extends HTMLElement {
  static observedAttributes = ["tex"];

  async attributeChangedCallback(_name: string, _old: unknown, tex: string): Promise<void> {
    this.textContent = tex;
    const { drawFormula } = await import("../exercises/tex-part.ts");
    if (tex === this.getAttribute("tex")) drawFormula(tex, this, this.classList.contains("display"));
  }
}

define("plainfit-formula", Formula);
