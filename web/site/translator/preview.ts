import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { pageEngine } from "../../engine/page-engine.ts";
import { examples } from "../../families/gallery.ts";
import type { Example } from "../../gallery/example.ts";
import { documentOf } from "../../gallery/open-example.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { siteText } from "../../i18n/site-words.ts";
import { choice } from "../../ui/fields.ts";

/** A gallery example in the language that is being written, with a question about it. */
export class Preview {
  #example = examples[0] as Example;
  #shown: { experiment: string; exercise: string | undefined } | undefined;
  readonly #code: LanguageCode;
  readonly #onOpen: () => void;

  constructor(code: LanguageCode, onOpen: () => void) {
    this.#code = code;
    this.#onOpen = onOpen;
  }

  async open(example = this.#example): Promise<void> {
    this.#example = example;
    const experiment = await documentOf(pageEngine, example, this.#code);
    if (example !== this.#example) return;
    const prompt = siteText(this.#code, "ask.prediction");
    const exercise = {
      version: 1,
      id: "preview",
      kind: "value",
      prompt,
      ask: "/predictions/0",
      experiment,
      widget: { hide: "plot table controls" },
    };
    const isAskable = experiment.target !== undefined && experiment.queries !== undefined;
    this.#shown = {
      experiment: JSON.stringify(experiment),
      exercise: isAskable ? JSON.stringify(exercise) : undefined,
    };
    this.#onOpen();
  }

  draw(language: LanguageCode): unknown {
    const { experiment, exercise } = this.#shown ?? {};
    const elements = html`<plainfit-widget save="off" data-document=${experiment}></plainfit-widget>
      ${exercise && html`<plainfit-exercise save="off" data-document=${exercise}></plainfit-exercise>`}`;
    return html`<div class="fields">${choice({
      label: siteText(language, "site.example"),
      value: this.#example,
      options: examples,
      name: ({ id }) => siteText(language, `example.${id}`),
      choose: (example) => void this.open(example),
    })}</div><div lang=${this.#code}>${experiment && keyed(experiment, elements)}</div>`;
  }
}
