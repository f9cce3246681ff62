import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { readExercise } from "../../document/exercise.ts";
import type { Experiment } from "../../document/experiment.ts";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import type { Result } from "../../engine/protocol.ts";
import { auditExercise, missingLanguages } from "../../exercises/audit.ts";
import { type LanguageCode, languageCodes, languages } from "../../i18n/languages.ts";
import { siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { copyText, download } from "../../ui/download.ts";
import { button, checkbox, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { PartName } from "../../views/stage.ts";
import { Draft, type State, states, type TextField } from "./draft.ts";
import { type Format, formats, scriptSource, selfContained, snippet } from "./outputs.ts";
import { type Question, questionsAbout } from "./questions.ts";

const panes: PartName[] = ["plot", "table", "steps", "prediction", "scores", "diagrams", "checks", "toolbar"];
const lockable: PartName[] = ["plot", "table", "steps", "prediction"];

/** Turns the playground's experiment into something to publish, with no JSON to write. */
export class Builder {
  readonly #draft: Draft;
  readonly #questions: Question[];
  readonly #redraw: () => void;
  #pageLanguage: LanguageCode;
  /** The language that is being written and previewed. */
  #language: LanguageCode;
  #isPhone = false;
  #format: Format = "html";
  #copied: string | undefined;
  #audit: { of: string; faults?: Message[] } = { of: "" };

  constructor(
    experiment: Experiment,
    result: Result | undefined,
    isExercise: boolean,
    language: LanguageCode,
    redraw: () => void,
  ) {
    this.#draft = new Draft(experiment);
    this.#questions = isExercise ? questionsAbout(experiment, result) : [];
    this.#language = this.#pageLanguage = language;
    this.#redraw = redraw;
    this.#ask(this.#questions[0]);
  }

  #text(key: string, args: Arguments = {}): string {
    return siteText(this.#pageLanguage, key, args);
  }

  /** A prompt that the author has not touched follows the question. */
  #ask(question: Question | undefined): void {
    const draft = this.#draft;
    const promptFor = (asked: Question | undefined, language: LanguageCode): string =>
      asked && !["choice", "order", "card"].includes(asked.key)
        ? siteText(language, `ask.${asked.key}`, { ...asked.args, bound: draft.bound }).replace(/\p{Cf}/gu, (sign) =>
            sign === "\u200c" ? sign : "",
          )
        : "";
    const { prompt } = draft.texts;
    for (const language of new Set([this.#language, ...(Object.keys(prompt) as LanguageCode[])])) {
      if ((prompt[language] ?? "") === (this.#suggested[language] ?? ""))
        prompt[language] = this.#suggested[language] = promptFor(question, language);
    }
    draft.question = question;
    draft.varies &&= this.#canVary;
  }

  readonly #suggested: Partial<Record<LanguageCode, string>> = {};

  get #canVary(): boolean {
    return ["prediction", "neighbours", "distance"].includes(this.#draft.question?.key ?? "");
  }

  #setter<Value>(change: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      change(value);
      this.#redraw();
    };
  }

  #partFields(words: Words): unknown {
    const draft = this.#draft;
    const isGoal = draft.question?.fields.kind === "goal";
    const parts: PartName[] = !draft.question
      ? [...draft.controls, ...panes]
      : isGoal
        ? draft.controls
        : ["plot", "table"];
    const nameOf = (part: PartName): string =>
      panes.includes(part) || part === "split"
        ? this.#text(`pane-name.${part}`)
        : words.tell({
            code: `${["model", "scaling", "missing", "seed"].includes(part) ? "setting" : "parameter"}.${part}`,
            args: {},
          });
    const fields = parts.map((part) =>
      choice<State>({
        label: nameOf(part),
        value: draft.parts.get(part) ?? "shown",
        options: states.filter(
          (state) => state !== "locked" || (!draft.question && (lockable.includes(part) || !panes.includes(part))),
        ),
        name: (state) => this.#text(`builder.${state}`),
        choose: this.#setter((state) => draft.parts.set(part, state)),
      }),
    );
    return html`<fieldset><legend>${this.#text("builder.parts")}</legend><div class="fields">${fields}</div></fieldset>`;
  }

  #textField(field: TextField, key: string = field): TemplateResult {
    const texts = this.#draft.texts[field];
    const write = this.#setter((event: Event) =>
      Object.assign(texts, { [this.#language]: (event.target as HTMLTextAreaElement).value }),
    );
    return html`<label class="field wide"><span>${this.#text(`builder.${key}`)}</span>
      <textarea rows="2" lang=${this.#language} dir=${languages[this.#language].direction} .value=${live(texts[this.#language] ?? "")} @input=${write}></textarea></label>`;
  }

  #exerciseFields(words: Words): unknown {
    const draft = this.#draft;
    const { kind } = draft.question?.fields ?? {};
    const setBound = this.#setter((bound: number) => {
      draft.bound = bound;
      this.#ask(draft.question);
    });
    return html`<div class="fields">
      ${choice({ label: this.#text("builder.question"), value: draft.question, options: this.#questions, name: ({ key, args }) => this.#text(`ask.${key}`, { ...args, bound: draft.bound }), choose: this.#setter((question) => this.#ask(question)) })}
      ${kind === "value" || kind === "steps" ? choice({ label: this.#text("builder.decimals"), value: draft.decimals, options: [0, 1, 2, 3, 4], name: (count) => words.number(count), choose: this.#setter((decimals) => Object.assign(draft, { decimals })) }) : nothing}
      ${kind === "goal" ? numberField({ words, label: this.#text("builder.bound"), value: draft.bound, set: setBound }) : nothing}
      ${
        this.#canVary
          ? checkbox(
              this.#text("builder.varies"),
              draft.varies,
              this.#setter((varies) => Object.assign(draft, { varies })),
            )
          : nothing
      }
      ${this.#textField("prompt")}${kind === "choice" || kind === "order" ? this.#textField("items", `items-${kind}`) : nothing}${this.#textField("hints")}${this.#textField("explanation")}
    </div>`;
  }

  async #runAudit(document: object, key: string): Promise<void> {
    const audit: { of: string; faults?: Message[] } = { of: key };
    this.#audit = audit;
    // Typing should not start a hundred variants for each letter.
    await new Promise((resolve) => setTimeout(resolve, 300));
    if (this.#audit !== audit) return;
    try {
      const exercise = readExercise(document);
      audit.faults = [...missingLanguages(exercise), await auditExercise(pageEngine, exercise)].filter(
        (fault) => fault !== undefined,
      );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      audit.faults = [error];
    }
    this.#redraw();
  }

  #verdict(words: Words, document: object, key: string): unknown {
    if (!this.#draft.question) return nothing;
    if (key !== this.#audit.of) void this.#runAudit(document, key);
    const { faults } = this.#audit;
    const told = faults?.map((fault) =>
      fault.code === "problem.solution-fails" && this.#draft.question?.fields.kind === "goal"
        ? this.#text("builder.solve-it")
        : words.tell(fault),
    );
    return html`<p class="audit ${told?.length ? "fault" : ""}" role="status">${told ? told.join(" ") || this.#text("builder.sound") : this.#text("builder.checking")}</p>`;
  }

  #preview(document: object): TemplateResult {
    const onAnswer = ({ detail }: CustomEvent): void => {
      if (detail.verdict === "correct" && this.#draft.question?.fields.kind === "goal")
        this.#setter((solution) => Object.assign(this.#draft, { solution }))(detail.answer);
    };
    const text = JSON.stringify(document);
    const element = this.#draft.question
      ? html`<plainfit-exercise save="off" data-document=${text} @plainfit-answer=${onAnswer}></plainfit-exercise>`
      : html`<plainfit-widget save="off" data-document=${text}></plainfit-widget>`;
    return html`<div class="preview ${this.#isPhone ? "phone" : ""}" lang=${this.#language}>${keyed(text, element)}</div>`;
  }

  #outputs(document: object): TemplateResult {
    const text = snippet(this.#format, document, this.#language);
    const copy = async (): Promise<void> =>
      this.#setter((isCopied) => (this.#copied = isCopied ? text : undefined))(await copyText(text ?? ""));
    return html`<div class="fields">
      ${choice({ label: this.#text("builder.format"), value: this.#format, options: formats, name: (format) => this.#text(`builder.${format}`), choose: this.#setter((format) => (this.#format = format)) })}
      ${button({ label: this.#text(text && this.#copied === text ? "course.copied" : "course.copy"), disabled: !text, press: () => void copy() })}
      ${this.#format === "html" ? button({ label: this.#text("builder.script"), press: async () => download("plainfit.js", await scriptSource()) }) : nothing}
      ${button({ label: this.#text("builder.download"), primary: true, press: async () => download("plainfit.html", await selfContained(document, this.#language)) })}
      <label class="field wide"><span>${this.#text(text ? `builder.${this.#format}-help` : "builder.too-long")}</span>
        <textarea class="snippet" rows="5" dir="ltr" readonly .value=${text ?? ""}></textarea></label></div>`;
  }

  draw(pageLanguage: LanguageCode): TemplateResult {
    this.#pageLanguage = pageLanguage;
    const words = new Words({ language: pageLanguage });
    const { document, question } = this.#draft;
    const chooseLanguage = this.#setter((language: LanguageCode) => {
      this.#language = language;
    });
    return html`<h2>${this.#text(question ? "builder.exercise" : "builder.embed")}</h2>
      <div class="fields">${choice({ label: this.#text("builder.language"), value: this.#language, options: languageCodes, name: (code) => languages[code].name, choose: chooseLanguage })}</div>
      ${question ? this.#exerciseFields(words) : nothing}${this.#partFields(words)}${this.#verdict(words, document, JSON.stringify(document))}
      <h3>${this.#text("builder.preview")}</h3>${checkbox(
        this.#text("builder.phone"),
        this.#isPhone,
        this.#setter((isPhone) => (this.#isPhone = isPhone)),
      )}
      ${this.#preview(document)}<h3>${this.#text("builder.publish")}</h3>${this.#outputs(document)}`;
  }
}
