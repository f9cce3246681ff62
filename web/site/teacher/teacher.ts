import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { sum } from "d3-array";
import { html, nothing, render } from "lit";
import { type Exercise, pointsOf, readExercise } from "../../document/exercise.ts";
import { checkBytes } from "../../document/limits.ts";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { type HandIn, readHandIn } from "../../document/progress.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import { Words } from "../../i18n/words.ts";
import { toCsv } from "../../table/export-csv.ts";
import { download } from "../../ui/download.ts";
import { firstLanguage, masthead, setPageLanguage } from "../page.ts";
import { siteText } from "../site-words.ts";
import { commonestMistakes, type Mark, markHandIn } from "./marking.ts";

interface Learner {
  file: string;
  handIn: HandIn;
  marks: Map<string, Mark>;
}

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

  #classTable(words: Words): unknown {
    const learners = [...this.#learners].sort((a, b) => a.handIn.name.localeCompare(b.handIn.name));
    const exercises = [...this.#exercises.values()].filter(({ id }) => learners.some(({ marks }) => marks.has(id)));
    if (exercises.length === 0)
      return learners.length > 0 && this.#exercises.size > 0 && this.#jobs === 0
        ? html`<p role="alert">${this.#text("teacher.no-match")}</p>`
        : nothing;
    const totalOf = ({ marks }: Learner): number => sum(marks.values(), ({ earned }) => earned);
    const headings = [
      words.say("column.name"),
      this.#text("teacher.file"),
      this.#text("teacher.total", { points: sum(exercises, pointsOf) }),
      ...exercises.map(({ id }) => id),
    ];
    const save = (): void => {
      const rows = learners.map((learner) => [
        learner.handIn.name,
        learner.file,
        totalOf(learner),
        ...exercises.map(({ id }) => learner.marks.get(id)?.earned ?? null),
      ]);
      download(
        "class.csv",
        toCsv([headings.map((text) => text.replace(/\p{Cf}/gu, "")), ...rows], words.language.decimalMark),
      );
    };
    const cell = (mark: Mark | undefined): unknown =>
      html`<td>${words.number(mark?.earned)}<small>${mark && this.#text("teacher.tries", { count: mark.tries })} ${mark?.differs ? this.#text("teacher.differs") : nothing}</small></td>`;
    const mistakes = commonestMistakes(learners.map(({ marks }) => marks)).slice(0, 15);
    return html`<h2>${this.#text("teacher.class")}</h2>
      <div class="overflow" tabindex="0" role="group" aria-label=${this.#text("teacher.class")}><table>
        <thead><tr>${headings.map((text) => html`<th scope="col"><bdi>${text}</bdi></th>`)}</tr></thead>
        <tbody>${learners.map(
          (
            learner,
          ) => html`<tr><th scope="row"><bdi>${learner.handIn.name}</bdi></th><td><small><bdi>${learner.file}</bdi></small></td>
            <td><b>${words.number(totalOf(learner))}</b></td>${exercises.map(({ id }) => cell(learner.marks.get(id)))}</tr>`,
        )}</tbody></table></div>
      <p><button type="button" @click=${save}>${this.#text("teacher.export")}</button></p>
      ${mistakes.length > 0 ? html`<h2>${this.#text("teacher.mistakes")}</h2>` : nothing}
      <ul class="mistakes">${mistakes.map(({ id, mistake, count }) => html`<li><b>${this.#text("teacher.made-by", { count, id: { label: id } })}</b> ${this.#text(`slip.${mistake}`)}</li>`)}</ul>`;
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
        <div role="alert"><ul class="faults">${faults}</ul></div>${this.#classTable(words)}
      </main><footer>${this.#text("site.private")}</footer>`,
      document.body,
    );
  }
}

new TeachersPage().draw();
