import type { Experiment } from "../../document/experiment.ts";
import { fingerprint } from "../../document/shelf.ts";
import { modelOf } from "../../engine/catalogue.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { withNotes } from "../../table/columns/choose.ts";
import type { PartName } from "../../views/stage.ts";
import { type Question, variantsOf } from "./questions.ts";

export const states = ["shown", "locked", "hidden"] as const;
export type State = (typeof states)[number];
export type TextField = "prompt" | "hints" | "explanation" | "items";

const linesOf = (text: string | undefined): string[] =>
  (text ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** What an author has chosen so far, and the document that it makes. */
export class Draft {
  readonly experiment: Experiment;
  readonly parts = new Map<PartName, State>();
  question: Question | undefined;
  readonly texts: Record<TextField, Partial<Record<LanguageCode, string>>> = {
    prompt: {},
    hints: {},
    explanation: {},
    items: {},
  };
  decimals = 2;
  bound = 0.9;
  varies = false;
  /** For a goal: how the author reached it in the preview. */
  solution: Record<string, unknown> = {};

  /** What was decided when its table was imported is now the author's choice, and no news to a learner. */
  constructor({ source: _, widget: __, ...experiment }: Experiment) {
    this.experiment = { ...experiment, table: withNotes(experiment.table, () => undefined) };
  }

  get controls(): PartName[] {
    const model = modelOf(this.experiment);
    const settings: PartName[] =
      model?.input === "none" ? [] : ["model", ...(model?.scaling ? ["scaling" as const] : []), "split", "missing"];
    return [
      ...(model?.parameters ?? []).map(({ name }) => name),
      ...settings,
      ...(model?.seeded ? ["seed" as const] : []),
    ];
  }

  #with(state: State): string {
    return [...this.parts].flatMap(([part, own]) => (own === state ? [part] : [])).join(" ");
  }

  #text(field: TextField): Record<string, string> | undefined {
    const filled = Object.entries(this.texts[field]).filter(([, text]) => text.trim() !== "");
    return filled.length > 0 ? Object.fromEntries(filled) : undefined;
  }

  /** Line by line, each in every language that has that line. */
  #lines(field: TextField): Record<string, string>[] {
    const lines: Record<string, string>[] = [];
    for (const [language, text] of Object.entries(this.texts[field])) {
      for (const [index, line] of linesOf(text).entries()) lines[index] = { ...lines[index], [language]: line };
    }
    return lines;
  }

  #fieldsOfKind({ kind, goal }: Record<string, unknown>): object {
    const items = this.#lines("items");
    const unstarred = (text: Record<string, string>): object =>
      Object.fromEntries(Object.entries(text).map(([language, line]) => [language, line.replace(/^\*\s*/, "")]));
    if (kind === "order") return { items: items.map((text) => ({ text })) };
    if (kind === "choice") {
      const options = items.map((text) => ({
        text: unstarred(text),
        correct: Object.values(text).some((line) => line.startsWith("*")),
      }));
      return { options, multiple: options.filter(({ correct }) => correct).length > 1 };
    }
    if (kind === "card") return {};
    if (kind !== "goal")
      return {
        ...(kind !== "rows" && { decimals: this.decimals }),
        ...(this.varies && { variants: variantsOf(this.experiment) }),
      };
    const [{ ask }] = goal as [{ ask: string }];
    const may = this.controls.filter(
      (part) => (this.parts.get(part) ?? "shown") === "shown" && part !== "split" && part !== "missing",
    );
    return {
      goal: [{ ask, [ask.endsWith("accuracy") ? "atLeast" : "atMost"]: this.bound }],
      may,
      solution: this.solution,
    };
  }

  get document(): object {
    const widget = Object.fromEntries(
      [
        ["hide", this.#with("hidden")],
        ["lock", this.#with("locked")],
      ].filter(([, parts]) => parts),
    );
    if (!this.question) return { ...this.experiment, ...(Object.keys(widget).length > 0 && { widget }) };
    const { fields } = this.question;
    const logic = { ...fields, ...this.#fieldsOfKind(fields), experiment: this.experiment };
    const hints = this.#lines("hints");
    const words = {
      prompt: this.#text("prompt") ?? "",
      ...(hints.length > 0 && { hints }),
      explanation: this.#text("explanation"),
    };
    const exercise = {
      version: 1,
      id: `${this.question.key}-${fingerprint(logic).slice(0, 5)}`,
      kind: fields.kind,
      ...words,
      ...logic,
    };
    return JSON.parse(JSON.stringify({ ...exercise, ...(widget.hide && { widget: { hide: widget.hide } }) }));
  }
}
