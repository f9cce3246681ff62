import { addCourse, addExercises, addHandIns } from "./intake.ts";
import "../../plainfit.ts";
import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import type { Arguments } from "../../document/message.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import { readPack, setPack } from "../../i18n/packs.ts";
import { loadAllMessages, siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { missingParts, partChanges } from "../../parts/notices.ts";
import { Confirmation } from "../../ui/confirmation.ts";
import { button, checkbox } from "../../ui/fields.ts";
import { firstLanguage, masthead, setPageLanguage } from "../page.ts";
import { useStoredPacks } from "../stored-packs.ts";
import { AnswerDialog } from "./answer-dialog.ts";
import { ClassMarking } from "./class-marking.ts";
import { ClassMarks } from "./class-marks.ts";
import { classTable, type Desk } from "./class-table.ts";
import { ClassWork, noWork, type Submission, type Work } from "./class-work.ts";
import { GivenPoints } from "./given-points.ts";
import { handInsIn, handInsWritten } from "./hand-in-files.ts";
import { questionReport } from "./questions.ts";
import { readings } from "./readings.ts";

const progressMilliseconds = 200;

class TeachersPage {
  #language = firstLanguage();
  #lastJob: Promise<void> = Promise.resolve();
  #jobs = 0;
  #marking = new ClassMarking(pageEngine, []);
  #dialog: AnswerDialog | undefined;
  #pasted = "";
  /** The files that were removed last, to be put back. */
  #removed: Submission[] = [];
  readonly #work = new ClassWork(() => (this.#isMarked ? this.draw() : this.#queue(() => undefined)));
  readonly #given = new GivenPoints(() => this.draw());
  readonly #confirmation = new Confirmation(() => this.draw());
  readonly #desk: Desk = {
    lesson: undefined,
    showLesson: (lesson) => {
      this.#desk.lesson = lesson;
      this.draw();
    },
    open: (...cell) => {
      this.#dialog = new AnswerDialog(...cell);
      this.draw();
      document.querySelector("dialog")?.showModal();
    },
    remove: ({ files }) => {
      const { handIns } = this.#work.now;
      this.#removed = handIns.filter(({ handIn }) => files.some((file) => file.handIn === handIn));
      this.#queue(() => this.#work.change({ handIns: handIns.filter((each) => !this.#removed.includes(each)) }));
    },
    markAgain: () => this.#queue(() => (this.#marking = new ClassMarking(pageEngine, []))),
    redraw: () => this.draw(),
  };

  constructor() {
    this.#queue(() => this.#work.autosave.savedWork.settled.then(() => addCourse(this.#work)));
  }

  #text(key: string, args: Arguments = {}): string {
    return siteText(this.#language, key, args);
  }

  get #isMarked(): boolean {
    const { exercises, handIns } = this.#work.now;
    return this.#marking.exercises === exercises && this.#marking.filesOf(handIns).length === handIns.length;
  }

  /** Does one thing at a time, and marks what that has left unmarked. */
  #queue(change: () => unknown): void {
    this.#jobs++;
    this.#lastJob = this.#lastJob.then(async () => {
      const progress = setInterval(() => this.draw(), progressMilliseconds);
      try {
        await change();
        const { exercises, handIns } = this.#work.now;
        if (this.#marking.exercises !== exercises) this.#marking = new ClassMarking(pageEngine, exercises);
        this.draw();
        await this.#marking.mark(handIns);
      } catch (error) {
        reportError(error);
      }
      clearInterval(progress);
      this.#jobs--;
      this.draw();
    });
    this.draw();
  }

  #picker(kind: "exercises" | "hand-ins", count: number): unknown {
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const files = [...(input.files ?? [])];
      input.value = "";
      this.#queue(async () =>
        kind === "exercises"
          ? addExercises(this.#work, files)
          : addHandIns(this.#work, (await Promise.all(files.map(handInsIn))).flat()),
      );
    };
    return html`<label class="picker"><b>${this.#text(`teacher.${kind}`)}</b>
      <input type="file" multiple accept=${kind === "exercises" ? ".json,.html,.htm" : ".json,.txt,.zip"}
        @change=${onChange} />
      <span>${this.#text("teacher.loaded", { count })}</span></label>`;
  }

  #pasteField(): unknown {
    const add = (): void =>
      this.#queue(() => {
        const file = this.#text("teacher.pasted");
        const read = handInsWritten(this.#pasted, { file });
        addHandIns(this.#work, read);
        if (read.every((each) => "handIn" in each)) this.#pasted = "";
      });
    return html`<details><summary>${this.#text("teacher.paste")}</summary>
      <textarea rows="4" dir="ltr" aria-label=${this.#text("teacher.paste")} .value=${live(this.#pasted)}
        @input=${({ target }: Event) => (this.#pasted = (target as HTMLTextAreaElement).value)}></textarea>
      ${button({ label: this.#text("teacher.add-pasted"), press: add })}</details>`;
  }

  #settings(words: Words): unknown {
    const { deadline, leavesOutLate, handIns, faults } = this.#work.now;
    const change = (changes: Partial<Work>): void => {
      this.#work.change(changes);
      this.draw();
    };
    const putBack = (): void => this.#queue(() => addHandIns(this.#work, this.#removed.splice(0)));
    const clear = (): void =>
      this.#queue(() => {
        this.#removed = [];
        this.#given.clear();
        this.#work.change(noWork);
        addCourse(this.#work);
      });
    if (handIns.length + faults.length + this.#removed.length === 0 && this.#marking.list.columns.length === 0)
      return nothing;
    return html`<div class="fields"><label class="field"><span>${this.#text("teacher.deadline")}</span>
        <input type="datetime-local" .value=${deadline}
          @change=${({ target }: Event) => change({ deadline: (target as HTMLInputElement).value })} /></label>
      ${
        deadline
          ? checkbox(this.#text("teacher.leave-out-late"), leavesOutLate, (isOn) => change({ leavesOutLate: isOn }))
          : nothing
      }
      ${this.#confirmation.button({
        label: this.#text("teacher.clear"),
        warning: this.#text("teacher.clear-warning"),
        confirm: words.say("total.clear-anyway"),
        act: clear,
      })}
      ${
        this.#removed.length > 0
          ? button({
              label: this.#text("teacher.put-back", { name: { label: this.#removed[0]?.handIn.name } }),
              press: putBack,
            })
          : nothing
      }
    </div>${this.#confirmation.question(words)}`;
  }

  /** No table is shown until all is marked, so nothing unfinished can be read or saved as a mark. */
  #marks(words: Words): unknown {
    const { handIns } = this.#work.now;
    const { list } = this.#marking;
    const files = this.#marking.filesOf(handIns);
    const [done, count] = [files.length, handIns.length];
    if (count === 0 || list.columns.length === 0) return nothing;
    if (this.#jobs > 0 || !this.#isMarked)
      return html`${missingParts(words)}<p><label>${this.#text("teacher.marking", { done, count })}
        <progress max=${count} value=${done}></progress></label></p>`;
    if (files.every(({ marks }) => marks.size === 0))
      return html`<p role="alert">${this.#text("teacher.no-match")}</p>`;
    const all = new ClassMarks({ files, list, work: this.#work, given: this.#given, language: this.#language });
    const onClose = (): void => {
      this.#dialog = undefined;
      this.draw();
    };
    return html`${classTable(all, this.#desk)}${questionReport(all, this.#desk)}${readings(all, this.#desk)}
      <dialog aria-labelledby="answer-title" @close=${onClose}>${this.#dialog?.draw(all, this.#desk.redraw)}</dialog>`;
  }

  draw(): void {
    const words = new Words({ language: this.#language });
    setPageLanguage(this.#language, `${this.#text("teacher.title")} · Plainfit`);
    const header = masthead(this.#language, (language) => {
      this.#language = language;
      this.draw();
    });
    const faults = this.#work.now.faults.map(
      ({ file, ...problem }) => html`<li><b><bdi>${file}</bdi></b>: ${words.tell(problem)}</li>`,
    );
    render(
      html`${header}<main class="teacher" aria-busy=${this.#jobs > 0}><h1>${this.#text("teacher.title")}</h1>
        <p>${this.#text("teacher.about")}</p>
        <div class="entrances">${this.#picker("exercises", this.#marking.list.columns.length)}
        <div>${this.#picker("hand-ins", this.#work.now.handIns.length)}${this.#pasteField()}</div></div>
        ${this.#settings(words)}${this.#work.autosave.status(words)}
        <div role="alert"><ul class="faults">${faults}</ul></div>${this.#marks(words)}
      </main><footer>${this.#text("site.private")}</footer>`,
      document.body,
    );
  }
}

useStoredPacks();
// A course's site writes its packs into the page.
for (const [code, pack] of Object.entries(JSON.parse(document.querySelector("#languages")?.textContent ?? "{}")))
  setPack(code, { code, pack: readPack(pack) });
void loadAllMessages().then(() => {
  const page = new TeachersPage();
  partChanges.addEventListener("change", () => page.draw());
  page.draw();
});
