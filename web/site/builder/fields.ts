import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Experiment } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { queryAt } from "../../exercises/common.ts";
import { type LanguageCode, languageOfTag } from "../../i18n/languages.ts";
import { localeOf } from "../../i18n/packs.ts";
import { directionMarks } from "../../i18n/read-number.ts";
import { siteText } from "../../i18n/site-words.ts";
import type { Words } from "../../i18n/words.ts";
import { checkbox, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { PartName } from "../../views/stage.ts";
import { type Draft, newId, panes, partsOf, type State, states, type TextField } from "./draft.ts";
import { kindAsked } from "./kinds.ts";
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
  question?.key !== "opened" && queryAt(String(question?.fields.ask)) !== undefined;

export function ask(draft: Draft, question: Question, language: LanguageCode): void {
  const promptIn = (own: LanguageCode): string =>
    kindAsked(question).isFreeText
      ? ""
      : siteText(own, `ask.${question.key}`, { ...question.args, bound: draft.bound }).replace(directionMarks, "");
  const { prompt } = draft.texts;
  for (const own of new Set([language, ...Object.keys(prompt).filter((code) => languageOfTag(code) === code)])) {
    if ((prompt[own] ?? "") === (draft.suggested[own] ?? "")) prompt[own] = draft.suggested[own] = promptIn(own);
  }
  const isOther = draft.question !== undefined && questionName(draft.question) !== questionName(question);
  if (isOther) Object.assign(draft, { kept: {}, lacksExperiment: undefined });
  draft.question = question;
  draft.ids[questionName(question)] ??= newId(question);
  draft.varies &&= canVary(draft);
}

export function partFields(form: Form): unknown {
  const { draft, words } = form;
  const nameOf = (part: PartName): string =>
    panes.includes(part) || part === "split"
      ? text(form, `pane-name.${part}`)
      : words.tell({
          code: `${["model", "scaling", "missing", "seed"].includes(part) ? "setting" : "parameter"}.${part}`,
          args: {},
        });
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

function textField(form: Form, field: TextField, key: string = field): TemplateResult {
  const { language } = form;
  const texts = form.draft.texts[field];
  const write = form.setter((event: Event) =>
    Object.assign(texts, { [language]: (event.target as HTMLTextAreaElement).value }),
  );
  return html`<label class="field wide"><span>${text(form, `builder.${key}`)}</span>
    <textarea rows="2" lang=${language} dir=${localeOf(language).language.direction} .value=${live(texts[language] ?? "")} @input=${write}></textarea></label>`;
}

function questionField(form: Form, question: Question): TemplateResult {
  const { draft, questions } = form;
  const offered = questions.find((each) => questionName(each) === questionName(question));
  return choice({
    label: text(form, "builder.question"),
    value: offered ?? question,
    options: offered ? questions : [question, ...questions],
    name: ({ key, args }) => text(form, `ask.${key}`, { ...args, bound: draft.bound }),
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
  return html`<div class="fields">${questionField(form, question)}${inputs.includes("decimals") ? decimals : nothing}
    ${inputs.includes("bound") ? numberField({ words, label: text(form, "builder.bound"), value: draft.bound, set: setBound }) : nothing}
    ${canVary(draft) ? checkbox(text(form, "builder.varies"), draft.varies, setVaries) : nothing}
    ${textField(form, "prompt")}${inputs.includes("items") ? textField(form, "items", `items-${question.key}`) : nothing}${textField(form, "hints")}${textField(form, "explanation")}
  </div>`;
}
