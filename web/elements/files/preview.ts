import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { useOf } from "../../document/column-edits.ts";
import { cellFault } from "../../document/columns.ts";
import type { Cell, Column, Experiment } from "../../document/experiment.ts";
import { sizeOfImages } from "../../document/pixels.ts";
import { modelOf } from "../../engine/catalogue.ts";
import { Words } from "../../i18n/words.ts";
import { thumbnail } from "../../images/pixel-map.ts";
import { waitingNote } from "../../parts/notices.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { type Choices, type Question, questions } from "../../table/import/choices.ts";
import type { TableReading } from "../../table/import/read-table.ts";
import { button, checkbox, choice, sentence } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import { decisionsIn } from "../panes/decisions.ts";
import { problemBox } from "../panes/notices.ts";
import { Importer } from "./importer.ts";

const [rowsShown, columnsShown, faultsShown] = [6, 30, 6];

type Change = (changes: Choices) => void;

function answerName(words: Words, question: Question, answer: string): string {
  if (question === "encoding") return answer;
  return words.tell({ code: question === "missing" ? `missing.${answer}` : `answer.${answer}`, args: {} });
}

function choiceFields(words: Words, { inquiry }: TableReading, missing: Choices["missing"], change: Change): unknown[] {
  const { sheets } = inquiry;
  const made = { ...inquiry.made, ...("missing" in inquiry.made && { missing }) };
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
    made.prose === "yes"
      ? nothing
      : numberField({ words, label: words.say("question.skip"), value: made.skip, set: (skip) => change({ skip }) }),
  ];
}

function firstRows(
  words: Words,
  { table, inquiry }: TableReading,
  proposal: Experiment | undefined,
  change: Change,
): unknown {
  const columns = table.columns.slice(0, columnsShown);
  const { labels = [], numbers = [] } = inquiry.given;
  const isDoubted = (name: string): boolean =>
    inquiry.notices.some(({ code, args }) => code === "notice.read-as-labels" && Object(args.column).column === name);
  // The text of our own CSV becomes pictures again.
  const pictures = (name: string): Column | undefined =>
    proposal?.table.columns.find((column) => column.name === name && column.type === "image");
  const cellShown = (name: string, cell: Cell): unknown => {
    const column = pictures(name);
    return column ? thumbnail(cell, sizeOfImages(column), name) : words.label(cell);
  };
  const headings = columns.map(({ name, type, format }) => {
    const others = (names: string[]): string[] => names.filter((other) => other !== name);
    const toggle = (isOn: boolean): void =>
      change({
        labels: [...others(labels), ...(isOn ? [name] : [])],
        numbers: [...others(numbers), ...(isDoubted(name) ? [name] : [])],
      });
    const isChoice = type === "number" || format || labels.includes(name) || isDoubted(name);
    return html`<th scope="col"><bdi>${name}</bdi><small>${words.say(`type.${pictures(name)?.type ?? format ?? type}`)}${
      proposal ? ` · ${words.say(`use.${useOf(proposal, name)}`)}` : nothing
    }
      ${
        isChoice ? checkbox(words.say("question.labels"), type !== "number" && !format, toggle) : nothing
      }</small></th>`;
  });
  const rows = table.rows
    .slice(0, rowsShown)
    .map(
      (row) =>
        html`<tr>${columns.map(
          (column, index) =>
            html`<td class=${
              cellFault(column, row[index] ?? null) ? "fault" : ""
            }>${cellShown(column.name, row[index] ?? null)}</td>`,
        )}</tr>`,
    );
  return html`<div class="overflow" tabindex="0" role="group" aria-label=${words.say("pane.table")}>
    <table class="scores"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** The target to pick, and what will be done to begin with. */
function start(state: WidgetState, words: Words, proposal: Experiment): unknown {
  const model = modelOf(proposal);
  const target = choice({
    label: words.say("import.target"),
    value: proposal.target,
    options: proposal.table.columns.map(({ name }) => name),
    name: String,
    choose: (name) => state.memory(Importer).propose(state, name),
  });
  return html`${proposal.target === undefined ? nothing : html`<div class="inline">${target}</div>`}
    <ul class="notices">${
      model ? html`<li>${words.say("import.model", { model: words.say(`model.${model.name}`) })}</li>` : nothing
    }
      ${decisionsIn(proposal, words).map(({ message }) => html`<li>${sentence(words, message)}</li>`)}</ul>`;
}

const focusOnce = (element?: Element): void =>
  void requestAnimationFrame(() => (element as HTMLElement | undefined)?.focus());

/** How a file was read, with each choice open to change. */
export function importPreview(state: WidgetState): unknown {
  const importer = state.memory(Importer);
  const { source, reading, proposal, problem, progress } = importer;
  if (source === undefined) return nothing;
  const words = new Words(state.voice);
  if (!importer.reader) return html`<div tabindex="-1" ${ref(focusOnce)}>${waitingNote(words)}</div>`;
  const change: Change = (changes) => void importer.read(state, changes);
  const { faults = [], notices = [], unlistedCount = 0 } = reading?.inquiry ?? {};
  const isOpenQuestion = faults.some(({ question }) => question !== undefined && question !== "labels");
  const more = Math.max(0, faults.length - faultsShown) + unlistedCount;
  const findings =
    reading && !problem
      ? html`${faults.slice(0, faultsShown).map((fault) => problemBox(words, fault))}
      ${more > 0 ? html`<p class="fault">${words.say("import.more-faults", { count: more })}</p>` : nothing}
      <ul class="notices">${notices.map((notice) => html`<li>${sentence(words, notice)}</li>`)}</ul>
      <p>${words.say("import.size", { rows: reading.table.rows.length, columns: reading.table.columns.length })}</p>
      ${firstRows(words, reading, proposal, change)}
${proposal ? start(state, words, proposal) : nothing}`
      : nothing;
  return html`<div class="panel steps preview" role="group" tabindex="-1" aria-label=${words.say("import.title")}
    ${ref(focusOnce)}>
    <b class="title">${words.say("import.title")}</b>
    <div class="controls">${reading ? choiceFields(words, reading, proposal?.missing, change) : nothing}</div>
    ${problem ? problemBox(words, problem) : findings}
    <div class="row">
      ${button({
        label: words.say(faults.length > 0 && !isOpenQuestion ? "import.mend" : "import.use"),
        primary: true,
        disabled: !reading || progress !== undefined || !!problem || isOpenQuestion,
        press: () => importer.accept(state),
      })}
      ${button({ label: words.say("action.cancel"), press: () => importer.close(state) })}
      ${progress === undefined ? nothing : html`<progress value=${progress} aria-label=${words.say("training.working")}></progress>`}
    </div>
  </div>`;
}
