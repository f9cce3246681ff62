import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { cellFault } from "../../document/columns.ts";
import { Words } from "../../i18n/words.ts";
import { type Choices, type Question, questions } from "../../table/import/choices.ts";
import type { TableReading } from "../../table/import/read-table.ts";
import { button, checkbox, choice, sentence } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { Bench } from "../bench.ts";
import { problemBox } from "../panes/notices.ts";
import { Importer } from "./importer.ts";

const [rowsShown, columnsShown, faultsShown] = [6, 30, 6];

type Change = (changes: Choices) => void;

function answerName(words: Words, question: Question, answer: string): string {
  if (question === "encoding") return answer;
  return words.tell({ code: question === "missing" ? `missing.${answer}` : `answer.${answer}`, args: {} });
}

function choiceFields(words: Words, { inquiry }: TableReading, change: Change): unknown[] {
  const { made, sheets } = inquiry;
  const asked = (Object.keys(questions) as Question[]).filter((question) => question in made);
  return [
    "sheet" in made
      ? choice({
          label: words.say("question.sheet"),
          value: made.sheet,
          options: sheets,
          name: String,
          choose: (sheet) => change({ sheet }),
        })
      : nothing,
    asked.map((question) =>
      choice<string>({
        label: words.say(question === "missing" ? "setting.missing" : `question.${question}`),
        value:
          inquiry.faults.some((fault) => fault.question === question) && question !== "encoding"
            ? undefined
            : made[question],
        options: questions[question],
        name: (answer) => answerName(words, question, answer),
        choose: (answer) => change({ [question]: answer }),
      }),
    ),
    numberField({ words, label: words.say("question.skip"), value: made.skip, set: (skip) => change({ skip }) }),
  ];
}

function firstRows(words: Words, { table, inquiry }: TableReading, change: Change): unknown {
  const columns = table.columns.slice(0, columnsShown);
  const { labels = [] } = inquiry.given;
  const headings = columns.map(({ name, type, format }) => {
    const toggle = (isOn: boolean): void =>
      change({ labels: isOn ? [...labels, name] : labels.filter((other) => other !== name) });
    const isChoice = type === "number" || format || labels.includes(name);
    return html`<th scope="col"><bdi>${name}</bdi><small>${words.say(`type.${format ?? type}`)}
      ${isChoice ? checkbox(words.say("question.labels"), labels.includes(name), toggle) : nothing}</small></th>`;
  });
  const rows = table.rows
    .slice(0, rowsShown)
    .map(
      (row) =>
        html`<tr>${columns.map((column, index) => html`<td class=${cellFault(column, row[index] ?? null) ? "fault" : ""}>${words.label(row[index])}</td>`)}</tr>`,
    );
  return html`<div class="overflow" tabindex="0" role="group" aria-label=${words.say("pane.table")}><table class="scores"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

const focusOnce = (element?: Element): void =>
  void requestAnimationFrame(() => (element as HTMLElement | undefined)?.focus());

/** How a file was read, with each choice open to change. */
export function importPreview(bench: Bench): unknown {
  const importer = bench.memory(Importer);
  const { source, reading, problem } = importer;
  if (source === undefined) return nothing;
  const words = new Words(bench.voice);
  const change: Change = (changes) => void importer.preview(bench, source, { ...importer.choices, ...changes });
  const { faults = [], notices = [], unlistedCount = 0 } = reading?.inquiry ?? {};
  const isOpenQuestion = faults.some(({ question }) => question !== undefined && question !== "labels");
  const more = Math.max(0, faults.length - faultsShown) + unlistedCount;
  const findings =
    reading && !problem
      ? html`${faults.slice(0, faultsShown).map((fault) => problemBox(words, fault))}
      ${more > 0 ? html`<p class="fault">${words.say("import.more-faults", { count: more })}</p>` : nothing}
      <ul class="notices">${notices.map((notice) => html`<li>${sentence(words, notice)}</li>`)}</ul>
      <p>${words.say("import.size", { rows: reading.table.rows.length, columns: reading.table.columns.length })}</p>${firstRows(words, reading, change)}`
      : nothing;
  return html`<div class="panel steps preview" role="group" tabindex="-1" aria-label=${words.say("import.title")} ${ref(focusOnce)}>
    <b class="title">${words.say("import.title")}</b>
    <div class="controls">${reading ? choiceFields(words, reading, change) : nothing}</div>
    ${problem ? problemBox(words, problem) : findings}
    <div class="row">
      ${button({ label: words.say(faults.length > 0 && !isOpenQuestion ? "import.mend" : "import.use"), primary: true, disabled: !reading || !!problem || isOpenQuestion, press: () => importer.accept(bench) })}
      ${button({ label: words.say("action.cancel"), press: () => importer.close(bench) })}
    </div>
  </div>`;
}
