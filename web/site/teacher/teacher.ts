import { html, nothing, render } from "lit";
import { type HandIn, readHandIn } from "../../document/hand-in.ts";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import { readPack, setPack } from "../../i18n/packs.ts";
import { loadAllMessages, siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { missingParts, partChanges } from "../../parts/notices.ts";
import { exercisesIn, textOf } from "../exercise-files.ts";
import { firstLanguage, masthead, setPageLanguage } from "../page.ts";
import { useStoredPacks } from "../stored-packs.ts";
import type { Class } from "./class-table.ts";
import { classTable } from "./class-table.ts";
import { ExerciseList } from "./exercise-list.ts";
import { GivenPoints } from "./given-points.ts";
import { learnersIn } from "./learners.ts";
import { type MarkedFile, markHandIn } from "./marking.ts";
import { readings } from "./readings.ts";

class TeachersPage {
  #language = firstLanguage();
  readonly #list = new ExerciseList();
  /** By their content, so that a file which is given twice counts once. */
  readonly #handIns = new Map<string, { file: string; handIn: HandIn }>();
  readonly #marked = new Map<HandIn, MarkedFile>();
  readonly #apart = new Set<string>();
  #faults: { file: string; problem: Message }[] = [];
  #work: Promise<void> = Promise.resolve();
  #jobs = 0;
  readonly #given = new GivenPoints(() => this.draw());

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
    if (kind === "exercises") this.#marked.clear();
    // Of an exercise's versions, the last one counts as the latest.
    for (const file of [...files].sort((a, b) => a.lastModified - b.lastModified)) {
      await this.#orFault(file.name, async () => {
        if (kind === "exercises") return this.#list.add(await exercisesIn(file), file.name);
        const handIn = readHandIn(parseJson(await textOf(file)));
        if (!this.#handIns.has(JSON.stringify(handIn)))
          this.#handIns.set(JSON.stringify(handIn), { file: file.name, handIn });
      });
    }
  }

  async #markAll(): Promise<void> {
    for (const { file, handIn } of this.#handIns.values()) {
      if (this.#marked.has(handIn)) continue;
      await this.#orFault(
        file,
        async () => void this.#marked.set(handIn, await markHandIn(pageEngine, this.#list, file, handIn)),
      );
      this.draw();
    }
  }

  /** Does one thing at a time, and marks what that has left unmarked. */
  #queue(change: () => unknown): void {
    this.#jobs++;
    this.#work = this.#work.then(async () => {
      await change();
      await this.#markAll();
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
      this.#queue(() => this.#take(files, kind));
    };
    return html`<label class="picker"><b>${this.#text(`teacher.${kind}`)}</b>
      <input type="file" multiple accept=${kind === "exercises" ? ".json,.html,.htm" : ".json"} @change=${onChange} />
      <span>${this.#text("teacher.loaded", { count })}</span></label>`;
  }

  /** No table is shown until all is marked, so nothing unfinished can be read or saved as a mark. */
  #marks(): unknown {
    const [done, count] = [this.#marked.size, this.#handIns.size];
    if (count === 0 || this.#list.columns.length === 0) return nothing;
    if (this.#jobs > 0)
      return html`${missingParts(new Words({ language: this.#language }))}<p><label>${this.#text("teacher.marking", { done, count })} <progress max=${count} value=${done}></progress></label></p>`;
    const files = [...this.#marked.values()];
    if (files.every(({ marks }) => marks.size === 0))
      return html`<p role="alert">${this.#text("teacher.no-match")}</p>`;
    const all: Class = {
      given: this.#given,
      redraw: () => this.draw(),
      learners: learnersIn(files, this.#apart),
      list: this.#list,
      language: this.#language,
      apart: this.#apart,
      toggleApart: (key) => {
        if (!this.#apart.delete(key)) this.#apart.add(key);
        this.draw();
      },
      markAgain: () => this.#queue(() => this.#marked.clear()),
    };
    return [classTable(all), readings(all)];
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
        <div class="entrances">${this.#picker("exercises", this.#list.columns.length)}${this.#picker("hand-ins", this.#handIns.size)}</div>
        <div role="alert"><ul class="faults">${faults}</ul></div>${this.#marks()}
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
