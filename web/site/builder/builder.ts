import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Experiment } from "../../document/experiment.ts";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import type { Widget } from "../../elements/widget.ts";
import { textIn } from "../../exercises/common.ts";
import { type Exercise, readExercise } from "../../exercises/exercise.ts";
import { partsUsed } from "../../hosts/parts-used.ts";
import { type LanguageCode, languageOfTag } from "../../i18n/languages.ts";
import { localeOf } from "../../i18n/packs.ts";
import { loadAllMessages, siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { copyText, download, fileNameFrom, pickFiles } from "../../ui/download.ts";
import { button, checkbox, choice } from "../../ui/fields.ts";
import { exercisesIn, textOf } from "../exercise-files.ts";
import { titleOfExercise } from "../exercise-title.ts";
import { goToPanel, languageName, offeredLanguages } from "../page.ts";
import { storePacksOnPage } from "../stored-packs.ts";
import type { WorksheetPanel } from "../worksheet/worksheet-panel.ts";
import { Audit } from "./audit.ts";
import { asAuthored, type Draft, documentOf, faultsOf, idOf, newId, wholeQuestion } from "./draft.ts";
import { Drafts } from "./drafts.ts";
import { ask, exerciseFields, type Form, partFields } from "./fields.ts";
import { kindAsked } from "./kinds.ts";
import { filled } from "./lines.ts";
import { type Format, formats, selfContained, snippet, wholeScript } from "./outputs.ts";
import { type Question, questionName, questionsAbout } from "./questions.ts";
import { draftOf } from "./reopen.ts";

/** A drag changes the experiment in every frame. */
const pauseMilliseconds = 300;

/** A question that we suggested for another experiment gives way, unless the author has written or published anything. */
function needsQuestion({ question, texts, suggested, published, others }: Draft, offered: Question[]): boolean {
  if (!question) return true;
  const { prompt, ...rest } = texts;
  const isUntouched =
    Object.entries(prompt).every(([language, text]) => text === suggested[language]) &&
    !Object.values(rest).some(filled) &&
    published.length + others.length === 0;
  return isUntouched && !offered.some((each) => questionName(each) === questionName(question));
}

/** Turns a widget's experiment into something to publish, with no JSON to write. */
export class Builder {
  readonly #widget: Widget;
  readonly #drafts: Drafts;
  readonly #audit: Audit;
  readonly #worksheet: WorksheetPanel;
  readonly #redraw: () => void;
  #pageLanguage: LanguageCode = "en";
  /** What the widget shows. */
  #titleIn = (_: LanguageCode): string => "";

  #hasWords = false;
  #isPhone = false;
  #format: Format = "html";
  #copied: string | undefined;
  #complaint: Message | undefined;
  #seen: { experiment: Experiment; questions: Question[] } | undefined;
  /** Runs while the widget has changed since it was seen. Nothing can be published then. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: Widget, redraw: () => void, worksheet: WorksheetPanel) {
    this.#worksheet = worksheet;
    this.#widget = widget;
    this.#redraw = redraw;
    this.#drafts = new Drafts(widget, () => this.update());
    this.#audit = new Audit(redraw);
    for (const type of ["plainfit-change", "plainfit-link", "plainfit-result"])
      widget.addEventListener(type, this.#onChange);
  }

  /** After each change: has the exercise checked as it now stands, and draws. */
  update(): void {
    const draft = this.#drafts.open;
    if (draft && !this.#hasWords) void this.#loadWords().then(() => this.update());
    const seen = this.#hasWords && draft?.question && this.#timer === undefined ? this.#look() : undefined;
    if (draft && seen && faultsOf(draft).length === 0)
      this.#audit.check(JSON.stringify(documentOf(draft, seen.experiment)));
    this.#redraw();
  }

  get #language(): LanguageCode {
    return this.#drafts.all.language ?? this.#pageLanguage;
  }

  close(): void {
    this.#drafts.autosave.close();
  }

  #onChange = (): void => {
    if (!this.#drafts.open) return;
    const wasCurrent = this.#timer === undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = this.#seen = undefined;
      this.update();
    }, pauseMilliseconds);
    if (wasCurrent) this.update();
  };

  #look(): { experiment: Experiment; questions: Question[] } | undefined {
    const experiment = this.#seen ? undefined : this.#widget.experiment;
    if (experiment)
      this.#seen = { experiment: asAuthored(experiment), questions: questionsAbout(experiment, this.#widget.result) };
    return this.#seen;
  }

  #text(key: string, args: Arguments = {}): string {
    return siteText(this.#pageLanguage, key, args);
  }

  #setter =
    <Value>(change: (value: Value) => unknown) =>
    (value: Value): void => {
      change(value);
      this.#drafts.autosave.changed();
      this.update();
    };

  /** Prompts are suggested, and solutions tried, in all of our languages. */
  async #loadWords(): Promise<void> {
    await loadAllMessages();
    this.#hasWords = true;
  }

  async #show(open: "embed" | "exercise" | undefined): Promise<void> {
    // Any needless wait would take the focus from a field that the author has gone on to.
    if (!this.#hasWords) await this.#loadWords();
    const { all } = this.#drafts;
    this.#seen = this.#complaint = undefined;
    const questions = this.#look()?.questions ?? [];
    if (open === "exercise" && questions[0] && needsQuestion(all.exercise, questions))
      ask(all.exercise, questions[0], this.#language);
    this.#setter(() => Object.assign(all, { open }))(undefined);
    goToPanel(".builder");
  }

  async #openFile(file: File): Promise<void> {
    try {
      const documents = (await exercisesIn(file)).flatMap(({ exercises }) => exercises);
      if (documents.length > 1) throw new Problem("builder.several", { count: documents.length });
      this.#edit(readExercise(documents[0]), storePacksOnPage(await textOf(file)));
    } catch (error) {
      this.#complain(error);
    }
  }

  /** Opens a copy, so that `document` stays as it is while the author writes. */
  reopen(document: object): void {
    try {
      this.#edit(readExercise(structuredClone(document)), []);
    } catch (error) {
      this.#complain(error);
    }
  }

  /** `packs` are the languages that came with it. */
  #edit(exercise: Exercise, packs: LanguageCode[]): void {
    const before = this.#widget.experiment;
    if (exercise.experiment) this.#widget.receive(exercise.experiment);
    this.#seen = undefined;
    const { experiment } = this.#look() ?? {};
    const written = typeof exercise.prompt === "string" ? [] : Object.keys(exercise.prompt);
    this.#drafts.all.language = [...packs, this.#pageLanguage, ...written].find(
      (code) => written.includes(code) && languageOfTag(code) === code,
    );
    if (experiment) this.#drafts.replaceExercise(draftOf(exercise, experiment, this.#language), before);
    void this.#show("exercise");
  }

  #complain(error: unknown): void {
    if (!(error instanceof Problem)) throw error;
    this.#complaint = error;
    this.update();
  }

  #otherDrafts(): unknown {
    const { setAside } = this.#drafts.all;
    if (setAside.length === 0) return nothing;
    return choice({
      label: this.#text("builder.set-aside"),
      value: undefined,
      options: setAside,
      name: ({ draft }) => textIn(draft.texts.prompt, this.#pageLanguage).text.slice(0, 60) || (idOf(draft) ?? ""),
      choose: ({ draft, experiment }) => {
        this.#drafts.replaceExercise(draft, this.#widget.experiment);
        this.#widget.receive(experiment);
        void this.#show("exercise");
      },
    });
  }

  /** None while it is being checked. */
  #faults(draft: Draft, text: string): string[] | undefined {
    if (this.#timer !== undefined) return undefined;
    if (!draft.question) return [];
    const own = faultsOf(draft);
    return (own.length > 0 ? own : this.#audit.faultsIn(text))?.map((fault) =>
      fault.code === "problem.solution-fails" && kindAsked(draft.question).isSolvedInPreview
        ? this.#text("builder.solve-it")
        : siteText(this.#pageLanguage, fault.code, fault.args),
    );
  }

  #preview({ draft, language }: Form, text: string): TemplateResult {
    const onAnswer = ({ detail }: CustomEvent): void => {
      // Of one part among several, the audit will tell whether it was solved.
      const answer =
        draft.others.length > 0 ? detail.answer?.[draft.place] : detail.verdict === "correct" && detail.answer;
      if (!answer || !kindAsked(draft.question).isSolvedInPreview) return;
      this.#setter((solution) =>
        Object.assign(draft.question?.key === "opened" ? draft.question.fields : draft, { solution }),
      )(answer);
    };
    const element = draft.question
      ? html`<plainfit-exercise save="off" data-document=${text} @plainfit-answer=${onAnswer}></plainfit-exercise>`
      : html`<plainfit-widget save="off" data-document=${text}></plainfit-widget>`;
    return html`<div class="preview ${this.#isPhone ? "phone" : ""}" lang=${language}>${keyed(text, element)}</div>`;
  }

  /** Learners' points go by the id, so the author must say whether a change corrects the exercise or makes another. */
  #identity(draft: Draft): unknown {
    const { published, ids } = draft;
    const question = wholeQuestion(draft);
    if (!question || !published.includes(idOf(draft) ?? "")) return nothing;
    const renew = this.#setter<void>(() => Object.assign(ids, { [questionName(question)]: newId(question) }));
    return html`<p class="identity">${this.#text("builder.published", { id: { label: idOf(draft) } })}
      ${button({ label: this.#text("builder.renew"), press: renew })}</p>`;
  }

  #outputs({ draft, language }: Form, document: object, isSound: boolean): TemplateResult {
    const text = isSound ? snippet(this.#format, document, language) : undefined;
    const notePublished = this.#setter<void>(() => {
      draft.published = [...new Set([...draft.published, idOf(draft) ?? ""])];
    });
    const copy = async (): Promise<void> => {
      this.#copied = (await copyText(text ?? "")) ? text : undefined;
      notePublished();
    };
    const title = (): string => (draft.question ? titleOfExercise(document, language) : this.#titleIn(language));
    const save = async (): Promise<void> => {
      download(`${fileNameFrom(title())}.html`, await selfContained(document, language, title()));
      notePublished();
    };
    const addToWorksheet = (): void => {
      this.#worksheet.add(document, title());
      notePublished();
    };
    const help = !isSound ? "builder.not-yet" : text ? `builder.${this.#format}-help` : "builder.too-long";
    const lacksPack = this.#format === "iframe" && localeOf(language).packs.length > 0;
    return html`${this.#identity(draft)}<div class="fields">
      ${choice({
        label: this.#text("builder.format"),
        value: this.#format,
        options: formats,
        name: (format) => this.#text(`builder.${format}`),
        choose: this.#setter((format) => (this.#format = format)),
      })}
      ${button({
        label: this.#text(text && this.#copied === text ? "course.copied" : "course.copy"),
        disabled: !text,
        press: () => void copy(),
      })}
      ${
        this.#format === "html"
          ? button({
              label: this.#text("builder.script"),
              press: async () => download("plainfit.js", await wholeScript()),
            })
          : nothing
      }
      ${button({ label: this.#text("builder.download"), primary: true, disabled: !isSound, press: () => void save() })}
      ${button({ label: this.#text("worksheet.add"), disabled: !isSound, press: addToWorksheet })}
      <label class="field wide"><span>${this.#text(help)} ${
        this.#format === "html" && partsUsed([document], language).includes("editor")
          ? this.#text("builder.needs-parts")
          : nothing
      } ${lacksPack ? this.#text("builder.no-pack") : nothing}</span>
        <textarea class="snippet" rows="5" dir="ltr" readonly .value=${text ?? ""}
          @copy=${() => notePublished()}></textarea></label></div>`;
  }

  #panel(form: Form): TemplateResult {
    const { draft, words, language } = form;
    const { question } = draft;
    const document = documentOf(draft, form.experiment);
    const text = JSON.stringify(document);
    const faults = this.#faults(draft, text);
    const verdict = html`<p class="audit ${faults?.length ? "fault" : ""}"
      role="status">${faults ? faults.join(" ") || this.#text("builder.sound") : this.#text("builder.checking")}</p>`;
    return html`<section class="builder" tabindex="-1">
      <h2>${this.#text(question ? "builder.exercise" : "builder.embed")}</h2>
      ${this.#drafts.autosave.status(words)}
      <div class="fields">${choice({
        label: this.#text("builder.language"),
        value: language,
        options: offeredLanguages(
          language,
          ...Object.keys(draft.texts.prompt).filter((code) => languageOfTag(code) === code),
        ),
        name: languageName,
        choose: this.#setter((code) => (this.#drafts.all.language = code)),
      })}
        <a href="translate.html?lang=${this.#pageLanguage}">${this.#text("builder.add-language")}</a>
        ${question ? this.#otherDrafts() : nothing}
        ${button({ label: words.say("action.close"), press: () => void this.#show(undefined) })}</div>
      ${question ? exerciseFields(form, question) : nothing}${partFields(form)}${question ? verdict : nothing}
      <h3>${this.#text("builder.preview")}</h3>${checkbox(
        this.#text("builder.phone"),
        this.#isPhone,
        this.#setter((isPhone) => (this.#isPhone = isPhone)),
      )}
      ${this.#preview(form, text)}<h3>${this.#text("builder.publish")}</h3>
      ${this.#outputs(form, document, faults?.length === 0)}</section>`;
  }

  draw(pageLanguage: LanguageCode, titleIn: (language: LanguageCode) => string): TemplateResult {
    this.#titleIn = titleIn;
    this.#pageLanguage = pageLanguage;
    const words = new Words({ language: pageLanguage });
    const draft = this.#drafts.open;
    const seen = draft && this.#hasWords && this.#look();
    const open = (): void => pickFiles(".html,.htm,.json", ([file]) => file && void this.#openFile(file));
    return html`<div class="fields">
        ${button({ label: this.#text("builder.embed"), press: () => void this.#show("embed") })}
        ${button({ label: this.#text("builder.exercise"), press: () => void this.#show("exercise") })}
        ${button({ label: this.#text("builder.open"), press: open })}
        ${button({ label: this.#text("worksheet.title"), press: () => void this.#worksheet.show() })}</div>
      ${this.#complaint ? html`<p class="fault" role="alert">${words.tell(this.#complaint)}</p>` : nothing}
      ${
        draft && seen ? this.#panel({ draft, ...seen, words, language: this.#language, setter: this.#setter }) : nothing
      }`;
  }
}
