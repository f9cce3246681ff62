import { html, nothing, type TemplateResult } from "lit";
import { mayImport } from "../../state/permissions.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { pickFiles } from "../../ui/download.ts";
import { button } from "../../ui/fields.ts";
import { Importer } from "../files/importer.ts";
import { Menu } from "../files/menu.ts";
import type { Presenter } from "../presenter.ts";

export function toolbar(state: WidgetState, presenter: Presenter | undefined): TemplateResult {
  const { words } = state;
  const { history } = state.editor;
  const menu = state.memory(Menu);
  const open = (): void =>
    // Courses hand out tables as .data, .tab, .arff and much else, so no ending is ruled out.
    pickFiles("", ([file]) => file && void state.memory(Importer).openFile(state, file));
  return html`<div class="row toolbar">
    ${button({
      label: words.say("action.undo"),
      icon: "undo",
      compact: true,
      disabled: !history.canUndo,
      press: () => state.travel("undo"),
    })}
    ${button({
      label: words.say("action.redo"),
      icon: "redo",
      compact: true,
      disabled: !history.canRedo,
      press: () => state.travel("redo"),
    })}
    ${button({
      label: words.say("action.reset"),
      icon: "reset",
      compact: true,
      disabled: state.experiment === state.editor.original,
      press: () => state.replace(state.editor.original),
    })}
    ${
      mayImport(state) && !presenter?.isOn
        ? button({ label: words.say("import.open"), icon: "open", compact: true, press: open })
        : nothing
    }
    ${
      state.shows("export") && !presenter?.isOn
        ? button({
            label: words.say("share.title"),
            icon: "share",
            compact: true,
            pressed: menu.isOpen,
            press: () => void menu.toggle(state),
          })
        : nothing
    }
    ${state.shows("present") ? presenter?.buttons(state) : nothing}
  </div>`;
}

/** Edits are saved, so without a toolbar a stray click would spoil a figure for good. */
export function wayBack(state: WidgetState): unknown {
  const { original } = state.editor;
  if (state.shows("toolbar") || state.experiment === original) return nothing;
  const reset = button({ label: state.words.say("action.reset"), icon: "reset", press: () => state.replace(original) });
  return html`<div class="row tools way-back">${reset}</div>`;
}
