import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { html, nothing, render } from "lit";
import { type Exercise, readExercise } from "../../document/exercise.ts";
import { checkBytes } from "../../document/limits.ts";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { readHandIn } from "../../document/progress.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import { siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { firstLanguage, masthead, setPageLanguage } from "../page.ts";
import { classTable, type Learner } from "./class-table.ts";
import { markHandIn } from "./marking.ts";

/** A page's exercises are read from its text; none of its scripts is run. */
function exercisesIn(name: string, text: string): Exercise[] {
  const scripts =
    /\.html?$/i.test(name) &&
    new DOMParser().parseFromString(text, "text/html").querySelectorAll("plainfit-exercise > script");
  const documents = scripts
    ? [...scripts].map(({ textContent }) => parseJson(textContent ?? ""))
    : [parseJson(text)].flat();
  if (documents.length === 0) throw new Problem("problem.nothing-to-check", { path: { label: name } });
  return documents.map(readExercise);
}

class TeachersPage {
  #language = firstLanguage();
  readonly #exercises = new Map<string, Exercise>();
  #learners: Learner[] = [];
  #faults: { file: string; problem: Message }[] = [];
  #work: Promise<void> = Promise.resolve();
  #jobs = 0;

  #text(key: string, args: Arguments = {}): string {
    return siteText(this.#language, key, args);
  }

  async #orFault(file: string, action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.#faults.push({
        file,
        problem: error instanceof Problem ? error : { code: "problem.not-a-document", args: {} },
      });
    }
  }

  async #take(files: File[], kind: "exercises" | "hand-ins"): Promise<void> {
    this.#faults = this.#faults.filter(({ file }) => !files.some(({ name }) => name === file));
    for (const file of files) {
      await this.#orFault(file.name, async () => {
        checkBytes(file.size);
        const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
        if (kind === "exercises") {
          for (const exercise of exercisesIn(file.name, text)) this.#exercises.set(exercise.id, exercise);
          return;
        }
        const handIn = readHandIn(parseJson(text));
        const isKnown = this.#learners.some((learner) => JSON.stringify(learner.handIn) === JSON.stringify(handIn));
        if (!isKnown) this.#learners.push({ file: file.name, handIn, marks: new Map() });
      });
    }
    for (const learner of this.#learners.filter(({ marks }) => kind === "exercises" || marks.size === 0)) {
      await this.#orFault(learner.file, async () => {
        learner.marks = await markHandIn(pageEngine, [...this.#exercises.values()], learner.handIn);
      });
      this.draw();
    }
  }

  #picker(kind: "exercises" | "hand-ins", count: number): unknown {
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const files = [...(input.files ?? [])];
      input.value = "";
      this.#jobs++;
      this.#work = this.#work.then(async () => {
        await this.#take(files, kind);
        this.#jobs--;
        this.draw();
      });
      this.draw();
    };
    return html`<label class="picker"><b>${this.#text(`teacher.${kind}`)}</b>
      <input type="file" multiple accept=${kind === "exercises" ? ".json,.html,.htm" : ".json"} @change=${onChange} />
      <span>${this.#text("teacher.loaded", { count })}</span></label>`;
  }

  #marks(): unknown {
    const learners = this.#learners;
    const marked = [...this.#exercises.values()].filter(({ id }) => learners.some(({ marks }) => marks.has(id)));
    if (marked.length > 0) return classTable(learners, marked, this.#language);
    const hasBoth = learners.length > 0 && this.#exercises.size > 0;
    return hasBoth && this.#jobs === 0 ? html`<p role="alert">${this.#text("teacher.no-match")}</p>` : nothing;
  }

  draw(): void {
    const words = new Words({ language: this.#language });
    setPageLanguage(this.#language, `${this.#text("teacher.title")} · Plainfit`);
    const header = masthead(this.#language, (language) => {
      this.#language = language;
      this.draw();
    });
    const faults = this.#faults.map(
      ({ file, problem }) => html`<li><b><bdi>${file}</bdi></b>: ${words.tell(problem)}</li>`,
    );
    render(
      html`${header}<main aria-busy=${this.#jobs > 0}><h1>${this.#text("teacher.title")}</h1><p>${this.#text("teacher.about")}</p>
        ${this.#picker("exercises", this.#exercises.size)}${this.#picker("hand-ins", this.#learners.length)}
        <div role="alert"><ul class="faults">${faults}</ul></div>${this.#marks()}
      </main><footer>${this.#text("site.private")}</footer>`,
      document.body,
    );
  }
}

new TeachersPage().draw();
