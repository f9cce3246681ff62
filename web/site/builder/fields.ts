import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Experiment } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { modelOf } from "../../engine/catalogue.ts";
import { queryAt } from "../../exercises/common.ts";
import { signatureOf } from "../../exercises/kinds/program.ts";
import { type LanguageCode, languageOfTag } from "../../i18n/languages.ts";
import { localeOf } from "../../i18n/packs.ts";
import { directionMarks } from "../../i18n/read-number.ts";
import { siteText } from "../../i18n/site-words.ts";
import type { Words } from "../../i18n/words.ts";
import { programLanguages } from "../../programs/job.ts";
import { button, checkbox, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { PartName } from "../../views/stage.ts";
import {
  allParts,
  type Draft,
  emptyPart,
  idOf,
  newId,
  type Part,
  panes,
  partsOf,
  type State,
  states,
  type TextField,
  wholeQuestion,
  writePart,
} from "./draft.ts";
import type { Input } from "./kinds.ts";
import { kindAsked } from "./kinds.ts";
import { callOf, givenParameters, numberParameters } from "./program.ts";
import { type Question, questionName } from "./questions.ts";

/** What the builder's fields see, and how they change the draft. */
export interface Form {
  draft: Draft;
  experiment: Experiment;
  questions: Question[];
  /** In the page's language. */
  words: Words;
  /** The language that is being written and previewed. */
  language: LanguageCode;
  /** Makes a handler that saves and draws after its change. */
  setter<Value>(change: (value: Value) => unknown): (value: Value) => void;
}

const lockable: PartName[] = ["plot", "table", "steps", "prediction"];

const text = ({ words }: Form, key: string, args: Arguments = {}): string => siteText(words.code, key, args);
const canVary = ({ question }: Draft): boolean =>
  question?.key !== "opened" &&
  question?.fields.kind !== "program" &&
  queryAt(String(question?.fields.ask)) !== undefined;

export function ask(draft: Draft, question: Question, language: LanguageCode): void {
  const isOther = draft.question !== undefined && questionName(draft.question) !== questionName(question);
  if (isOther && question.bound !== undefined) draft.bound = question.bound;
  const promptIn = (own: LanguageCode): string =>
    kindAsked(question).isFreeText
      ? ""
      : siteText(own, `ask.${question.key}`, { ...question.args, bound: draft.bound }).replace(directionMarks, "");
  const { prompt } = draft.texts;
  // What is out of sight would go on asking the published exercise's question.
  const isRenewed = isOther && draft.published.length > 0 && !draft.published.includes(idOf(draft) ?? "");
  for (const own of new Set([language, ...Object.keys(prompt).filter((code) => languageOfTag(code) === code)])) {
    if ((isRenewed && own !== language) || (prompt[own] ?? "") === (draft.suggested[own] ?? ""))
      prompt[own] = draft.suggested[own] = promptIn(own);
  }
  if (isOther)
    Object.assign(draft, {
      kept: { points: draft.kept.points, attempts: draft.kept.attempts },
      lacksExperiment: undefined,
    });
  draft.question = question;
  const whole = wholeQuestion(draft) ?? question;
  draft.ids[questionName(whole)] ??= newId(whole);
  draft.varies &&= canVary(draft);
}

export function partFields(form: Form): unknown {
  const { draft, words } = form;
  const isParameter = (part: PartName): unknown =>
    modelOf(form.experiment)?.parameters.some(({ name }) => name === part);
  const nameOf = (part: PartName): string =>
    panes.includes(part) || part === "split"
      ? text(form, `pane-name.${part}`)
      : words.tell({ code: `${isParameter(part) ? "parameter" : "setting"}.${part}`, args: {} });
  const fields = partsOf(draft, form.experiment).map((part) =>
    choice<State>({
      label: nameOf(part),
      value: draft.parts[part] ?? "shown",
      options: states.filter(
        (state) => state !== "locked" || (!draft.question && (lockable.includes(part) || !panes.includes(part))),
      ),
      name: (state) => text(form, `builder.${state}`),
      choose: form.setter((state) => Object.assign(draft.parts, { [part]: state })),
    }),
  );
  if (fields.length === 0) return nothing;
  return html`<fieldset><legend>${text(form, "builder.parts")}</legend><div class="fields">${fields}</div></fieldset>`;
}

function textField(form: Form, field: TextField | "opening", key: string = field): TemplateResult {
  const { language, draft } = form;
  const texts = field === "opening" ? draft.opening : draft.texts[field];
  const write = form.setter((event: Event) =>
    Object.assign(texts, { [language]: (event.target as HTMLTextAreaElement).value }),
  );
  return html`<label class="field wide"><span>${text(form, `builder.${key}`)}</span>
    <textarea rows="2" lang=${language} dir=${localeOf(language).language.direction}
      .value=${live(texts[language] ?? "")} @input=${write}></textarea></label>`;
}

/** For what is the same in every language. `holder` is the draft's `plain` or `kept`. */
function codeField(
  form: Form,
  holder: Record<string, unknown>,
  field: string,
  label: string,
  rows: number,
  first = "",
): TemplateResult {
  const write = form.setter((event: Event) => {
    const { value } = event.target as HTMLTextAreaElement;
    if (value === "") delete holder[field];
    else holder[field] = value;
  });
  return html`<label class="field wide"><span>${label}</span>
    <textarea class="code" rows=${rows} dir="ltr" spellcheck="false" autocapitalize="off" placeholder=${first}
      .value=${live(String(holder[field] ?? ""))} @input=${write}></textarea></label>`;
}

function programFields(form: Form): unknown {
  const { draft, experiment, words, setter } = form;
  const given = givenParameters(draft, experiment);
  const ticks = numberParameters(experiment).map(({ name }) =>
    checkbox(
      words.say(`parameter.${name}`),
      given.includes(name),
      setter((isOn: boolean) =>
        Object.assign(draft.plain, {
          given: [...given.filter((other) => other !== name), ...(isOn ? [name] : [])].join(" "),
        }),
      ),
    ),
  );
  const code = programLanguages.flatMap((language) =>
    ["solution", "starter"].map((field) =>
      codeField(
        form,
        draft.plain,
        `${field}-${language}`,
        text(form, `builder.${field}`, { language }),
        field === "solution" ? 6 : 2,
        signatureOf(callOf(draft, experiment), language),
      ),
    ),
  );
  return html`<fieldset class="field wide"><legend>${text(form, "builder.arguments")}</legend>
    <div class="fields">${ticks}</div></fieldset>${code}`;
}

function countField(form: Form, name: "points" | "attempts", holders: Part[]): TemplateResult {
  const set = form.setter((count: number | undefined) => {
    for (const { kept } of holders) kept[name] = count;
  });
  return numberField({
    words: form.words,
    label: text(form, `builder.${name}`),
    value: form.draft.kept[name],
    set,
    clear: () => set(undefined),
    isEager: true,
  });
}

/** Makes the question one of several, and goes from one to another. */
function partChooser(form: Form): unknown {
  const { draft, setter, questions, language } = form;
  const all = allParts(draft);
  const add = setter<void>(() => {
    writePart(draft, [...all, { ...emptyPart(), kept: { attempts: draft.kept.attempts } }], all.length);
    if (questions[0]) ask(draft, questions[0], language);
  });
  const remove = setter<void>(() => {
    writePart(draft, draft.others, Math.max(0, draft.place - 1));
    if (draft.question) ask(draft, draft.question, language);
  });
  const addButton = button({ label: text(form, "builder.add-part"), press: add });
  if (all.length === 1)
    return draft.question?.fields.kind === "parts" ? nothing : html`<div class="fields">${addButton}</div>`;
  const chooser = choice({
    label: text(form, "builder.part"),
    value: draft.place,
    options: [...all.keys()],
    name: (place) => form.words.number(place + 1),
    choose: setter((place) => writePart(draft, all, place)),
  });
  return html`<div class="fields">${textField(form, "opening")}${chooser}${addButton}${button({
    label: text(form, "builder.remove-part"),
    press: remove,
  })}</div>`;
}

function questionField(form: Form, question: Question): TemplateResult {
  const { draft, questions } = form;
  const offered = questions.find((each) => questionName(each) === questionName(question));
  return choice({
    label: text(form, "builder.question"),
    value: offered ?? question,
    options: offered ? questions : [question, ...questions],
    name: (each) =>
      text(form, `ask.${each.key}`, {
        ...each.args,
        bound: (each === offered ? undefined : each.bound) ?? draft.bound,
      }),
    choose: form.setter((chosen) => ask(draft, chosen, form.language)),
  });
}

export function exerciseFields(form: Form, question: Question): unknown {
  const { draft, words, setter } = form;
  const { inputs = [] } = kindAsked(question);
  const decimals = choice({
    label: text(form, "builder.decimals"),
    value: draft.decimals,
    options: [...new Set([undefined, 0, 1, 2, 3, 4, 5, 6, draft.decimals])],
    name: (count) => (count === undefined ? words.say("setting.open") : words.number(count)),
    choose: setter((chosen) => Object.assign(draft, { decimals: chosen })),
  });
  const setBound = setter((bound: number) => ask(Object.assign(draft, { bound }), question, form.language));
  const setVaries = setter((varies: boolean) => Object.assign(draft, { varies }));
  const plainField = (name: Input, holder: Record<string, unknown>, rows: number): unknown =>
    inputs.includes(name) ? codeField(form, holder, name, text(form, `builder.${name}`), rows) : nothing;
  const boundField = () =>
    numberField({ words, label: text(form, "builder.bound"), value: draft.bound, set: setBound, isEager: true });
  const fields = [
    questionField(form, question),
    countField(form, "points", [draft]),
    countField(form, "attempts", [draft, ...draft.others]),
    inputs.includes("decimals") ? decimals : nothing,
    inputs.includes("bound") ? boundField() : nothing,
    canVary(draft) ? checkbox(text(form, "builder.varies"), draft.varies, setVaries) : nothing,
    textField(form, "prompt"),
    inputs.includes("items") ? textField(form, "items", `items-${question.key}`) : nothing,
    plainField("code", draft.kept, 5),
    plainField("answer", draft.plain, 1),
    plainField("accepted", draft.plain, 2),
    plainField("line", draft.plain, 1),
    inputs.includes("modelAnswer") ? textField(form, "modelAnswer", "model-answer") : nothing,
    inputs.includes("program") ? programFields(form) : nothing,
    textField(form, "hints"),
    textField(form, "explanation"),
  ];
  return html`${partChooser(form)}<div class="fields">${fields}</div>`;
}
