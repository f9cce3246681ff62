// CodeMirror, with no more of it than a short program needs.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  undo,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { ProgramLanguage } from "./job.ts";

export interface EditorSettings {
  source: string;
  language: ProgramLanguage;
  label: string;
  /** The line to mark as faulty. */
  faultAt: number | undefined;
  onInput(source: string): void;
  onRun(): void;
}

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--faint)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--fault)" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "30em", border: "1px solid var(--faint)", borderRadius: "6px", overflow: "hidden" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": { fontFamily: "ui-monospace, Consolas, monospace" },
  ".cm-content": { minHeight: "8em", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--wash)", color: "var(--faint)" },
  ".faulty": { background: "var(--alarm)" },
});

/** A phone's keyboard types these for the signs that a program needs. */
const straight: Record<string, string> = { "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-" };

const straightSigns = EditorView.inputHandler.of((view, from, to, text) => {
  const insert = straight[text];
  if (insert)
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 }, userEvent: "input.type" });
  return insert !== undefined;
});

const commands = { indent: indentMore, outdent: indentLess, undo };
export type EditorCommand = keyof typeof commands;

/** It gets a shadow root of its own, since CodeMirror keeps its styles there. */
export class Editor {
  readonly #view: EditorView;
  readonly #changing = new Compartment();
  #settings: EditorSettings;

  constructor(host: Element, settings: EditorSettings) {
    const root = host.attachShadow({ mode: "open" });
    this.#settings = settings;
    this.#view = new EditorView({ parent: root, root, state: this.#freshState() });
  }

  #freshState(): EditorState {
    const { source, language } = this.#settings;
    const run = (): boolean => {
      this.#settings.onRun();
      return true;
    };
    return EditorState.create({
      doc: source,
      extensions: [
        language === "python" ? pythonLanguage : javascriptLanguage,
        indentUnit.of(language === "python" ? "    " : "  "),
        [
          lineNumbers(),
          history(),
          indentOnInput(),
          bracketMatching(),
          syntaxHighlighting(colours),
          theme,
          straightSigns,
        ],
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isOwn = !transactions.some((each) => each.annotation(Transaction.remote));
          if (docChanged && isOwn) this.#settings.onInput(state.doc.toString());
        }),
        this.#changing.of(this.#looks()),
      ],
    });
  }

  #looks(): Extension {
    const { label, faultAt } = this.#settings;
    const fault = EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(
        faultAt && faultAt <= doc.lines ? Decoration.line({ class: "faulty" }).range(doc.line(faultAt).from) : [],
      ),
    );
    return [fault, EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })];
  }

  /** Text that comes from outside, as from another tab or from Reset, can be undone like typing. */
  show(settings: EditorSettings): void {
    const before = this.#settings;
    const view = this.#view;
    this.#settings = settings;
    if (settings.language !== before.language) view.setState(this.#freshState());
    else if (settings.source !== before.source && settings.source !== view.state.doc.toString()) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: settings.source },
        annotations: Transaction.remote.of(true),
      });
    }
    if (settings.faultAt !== before.faultAt || settings.label !== before.label)
      view.dispatch({ effects: this.#changing.reconfigure(this.#looks()) });
  }

  obey(command: EditorCommand): void {
    commands[command](this.#view);
    this.#view.focus();
  }

  /** A pair of signs leaves the caret between them. */
  type(signs: string): void {
    const { from, to } = this.#view.state.selection.main;
    this.#view.dispatch({
      changes: { from, to, insert: signs },
      selection: { anchor: from + 1 },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  focus(): void {
    this.#view.focus();
  }
}
