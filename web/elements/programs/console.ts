import { html, nothing, type TemplateResult } from "lit";
import { prepareRun, runProgram } from "#runner";
import { type Message, Problem } from "../../document/message.ts";
import { listing } from "../../exercises/listing.ts";
import { missingParts } from "../../parts/notices.ts";
import type { ConsoleTask } from "../../programs/console-task.ts";
import type { Editor, EditorCommand, EditorSettings } from "../../programs/editor-part.ts";
import { endMessage, failureMessage, literal, withoutNoise } from "../../programs/explain.ts";
import type { Job } from "../../programs/job.ts";
import { button, sentence } from "../../ui/fields.ts";
import { define, InnerElement } from "../../ui/inner-element.ts";

interface Shown {
  job: Job;
  printed: string;
  fault?: Message | undefined;
  /** What the example's call gave. */
  gave?: string | undefined;
}

const signs = {
  python: ["()", "[]", ":", "=", '""', "*", "_", "<"],
  javascript: ["()", "[]", "{}", "=", '""', "*", ";", "<"],
};

/** An editor with a Run button and the program's output. The editor is loaded once it is in sight. */
class ProgramConsole extends InnerElement {
  static override properties = { task: { attribute: false } };
  declare task: ConsoleTask;
  #editor: Editor | undefined;
  #shown: Shown | undefined;
  #isRunning = false;
  readonly #sight = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void this.#loadEditor();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
  }

  async #loadEditor(): Promise<void> {
    const { Editor } = await import("../../programs/editor-part.ts");
    const host = this.querySelector(".editor");
    if (this.#editor || !host) return;
    this.#editor = new Editor(host, this.#settings);
    this.requestUpdate();
    if (this.task.isWanted) this.#editor.focus();
  }

  get #settings(): EditorSettings {
    const { words, source, language, write, faultAt } = this.task;
    const ownFault = this.#shown?.job.source === source ? this.#shown.fault?.args.line : undefined;
    return {
      source,
      language,
      label: words.say("program.editor"),
      faultAt: Number(ownFault) || faultAt,
      onInput: write,
      onRun: () => void this.#run(),
    };
  }

  async #outcomeOf(job: Job): Promise<Shown> {
    try {
      const outcome = await runProgram(job);
      const [returned] = outcome.returned;
      const fault = returned && "failure" in returned ? failureMessage(returned.failure) : endMessage(outcome, job);
      return {
        job,
        printed: outcome.printed,
        fault,
        gave: returned && "shown" in returned ? withoutNoise(returned.shown) : undefined,
      };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { job, printed: "", fault: error };
    }
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    const { language, source, example } = this.task;
    [this.#isRunning, this.#shown] = [true, undefined];
    this.requestUpdate();
    this.#shown = await this.#outcomeOf({
      language,
      source,
      name: example?.name,
      calls: example && [example.arguments],
    });
    this.#isRunning = false;
    this.requestUpdate();
  }

  protected override updated(): void {
    this.#editor?.show(this.#settings);
  }

  /** For phones, whose keyboards have no Tab and hide these signs. Pressing one must not close that keyboard. */
  #keys(): TemplateResult {
    const { words, language } = this.task;
    const command = (name: EditorCommand, label: string, icon: "forward" | "back" | "undo"): unknown =>
      button({ label, icon, compact: true, press: () => this.#editor?.obey(name) });
    return html`<div class="signs on-screen" dir="ltr" @mousedown=${(event: Event) => event.preventDefault()}>
      ${command("indent", words.say("program.indent"), "forward")}${command("outdent", words.say("program.outdent"), "back")}
      ${signs[language].map((pair) => button({ label: pair, press: () => this.#editor?.type(pair) }))}
      ${command("undo", words.say("action.undo"), "undo")}
    </div>`;
  }

  #output({ job, printed, fault, gave }: Shown): TemplateResult {
    const { words, example } = this.task;
    const args = { gave: { formula: [gave ?? ""] }, wanted: { formula: [literal(example?.answer, job.language)] } };
    return html`${printed ? html`<pre class="printed" dir="ltr" tabindex="0">${printed}</pre>` : nothing}
      ${gave === undefined ? nothing : html`<p>${sentence(words, { code: "program.gave", args })}</p>`}
      ${fault ? html`<p class="problem">${sentence(words, fault)}</p>` : nothing}
      ${printed || fault || gave !== undefined ? nothing : html`<p class="hint">${words.say("program.silent")}</p>`}`;
  }

  protected override render(): TemplateResult {
    const { words, language, source, original, write } = this.task;
    const isWaiting = !this.#editor || this.#isRunning;
    return html`<div class="editor on-screen" dir="ltr" @focusin=${() => void prepareRun(language)}></div>
      <div class=${this.#editor ? "on-paper" : ""}>${listing(source)}</div>
      ${this.#editor ? this.#keys() : nothing}
      <div class="row">${button({
        label: words.say("program.run"),
        icon: "play",
        disabled: this.#isRunning,
        press: () => void this.#run(),
      })}
        ${button({ label: words.say("program.reset"), disabled: source === original, press: () => write(original) })}
        <p class="keys">${words.say("program.keys")}</p></div>
      ${isWaiting ? missingParts(words, /editor|python|javascript/) : nothing}
      <div class="output"
        role="status">${
          this.#isRunning
            ? html`<p class="hint">${words.say("program.running")}</p>`
            : this.#shown && this.#output(this.#shown)
        }</div>`;
  }
}

define("plainfit-console", ProgramConsole);
