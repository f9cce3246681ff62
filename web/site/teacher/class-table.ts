import { sum } from "d3-array";
import { html, nothing } from "lit";
import { type Exercise, pointsOf } from "../../document/exercise.ts";
import type { Arguments } from "../../document/message.ts";
import type { HandIn } from "../../document/progress.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { toCsv } from "../../table/export-csv.ts";
import { download } from "../../ui/download.ts";
import { commonestMistakes, type Mark } from "./marking.ts";

export interface Learner {
  file: string;
  handIn: HandIn;
  marks: Map<string, Mark>;
}

/** Each learner's points for each exercise, a button that saves them, and the class's commonest mistakes. */
export function classTable(unsorted: Learner[], exercises: Exercise[], language: LanguageCode): unknown {
  const words = new Words({ language });
  const text = (key: string, args: Arguments = {}): string => siteText(language, key, args);
  const learners = [...unsorted].sort((a, b) => a.handIn.name.localeCompare(b.handIn.name));
  const totalOf = ({ marks }: Learner): number => sum(marks.values(), ({ earned }) => earned);
  const headings = [
    words.say("column.name"),
    text("teacher.file"),
    text("teacher.total", { points: sum(exercises, pointsOf) }),
    ...exercises.map(({ id }) => id),
  ];
  const save = (): void => {
    const rows = learners.map((learner) => [
      learner.handIn.name,
      learner.file,
      totalOf(learner),
      ...exercises.map(({ id }) => learner.marks.get(id)?.earned ?? null),
    ]);
    download("class.csv", toCsv([headings.map((heading) => heading.replace(/\p{Cf}/gu, "")), ...rows], words.language));
  };
  const cell = (mark: Mark | undefined): unknown =>
    html`<td>${words.number(mark?.earned)}<small>${mark && text("teacher.tries", { count: mark.tries })} ${mark?.differs ? text("teacher.differs") : nothing}</small></td>`;
  const mistakes = commonestMistakes(learners.map(({ marks }) => marks)).slice(0, 15);
  return html`<h2>${text("teacher.class")}</h2>
      <div class="overflow" tabindex="0" role="group" aria-label=${text("teacher.class")}><table>
        <thead><tr>${headings.map((heading) => html`<th scope="col"><bdi>${heading}</bdi></th>`)}</tr></thead>
        <tbody>${learners.map(
          (
            learner,
          ) => html`<tr><th scope="row"><bdi>${learner.handIn.name}</bdi></th><td><small><bdi>${learner.file}</bdi></small></td>
            <td><b>${words.number(totalOf(learner))}</b></td>${exercises.map(({ id }) => cell(learner.marks.get(id)))}</tr>`,
        )}</tbody></table></div>
      <p><button type="button" @click=${save}>${text("teacher.export")}</button></p>
      ${mistakes.length > 0 ? html`<h2>${text("teacher.mistakes")}</h2>` : nothing}
      <ul class="mistakes">${mistakes.map(({ id, mistake, count }) => html`<li><b>${text("teacher.made-by", { count, id: { label: id } })}</b> ${text(`slip.${mistake}`)}</li>`)}</ul>`;
}
