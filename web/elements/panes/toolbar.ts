import { html, nothing, type TemplateResult } from "lit";
import { pickFiles } from "../../ui/download.ts";
import { button } from "../../ui/fields.ts";
import type { Bench } from "../bench.ts";
import { Importer, mayImport } from "../files/importer.ts";
import { Menu } from "../files/menu.ts";

export function toolbar(bench: Bench): TemplateResult {
  const { words, history } = bench;
  const menu = bench.memory(Menu);
  const open = (): void =>
    // Courses hand out tables as .data, .tab, .arff and much else, so no ending is ruled out.
    pickFiles("", ([file]) => file && void bench.memory(Importer).openFile(bench, file));
  const toggleMenu = (): void => {
    menu.isOpen = !menu.isOpen;
    bench.wantsChances = menu.isOpen;
    bench.redraw();
  };
  return html`<div class="row toolbar">
    ${button({ label: words.say("action.undo"), icon: "undo", compact: true, disabled: !history.canUndo, press: () => bench.travel("undo") })}
    ${button({ label: words.say("action.redo"), icon: "redo", compact: true, disabled: !history.canRedo, press: () => bench.travel("redo") })}
    ${button({ label: words.say("action.reset"), icon: "reset", compact: true, disabled: bench.experiment === bench.original, press: () => bench.replace(bench.original) })}
    ${mayImport(bench) ? button({ label: words.say("import.open"), icon: "open", compact: true, press: open }) : nothing}
    ${bench.shows("export") ? button({ label: words.say("share.title"), icon: "share", compact: true, pressed: menu.isOpen, press: toggleMenu }) : nothing}
  </div>`;
}
