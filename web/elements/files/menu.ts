import stringify from "json-stringify-pretty-compact";
import { html, nothing } from "lit";
import { fragmentFor, longestLink } from "../../document/link.ts";
import { waitingNote } from "../../parts/notices.ts";
import { studySettings } from "../../state/checks.ts";
import { withSettings } from "../../state/shared-settings.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { copyText, download } from "../../ui/download.ts";
import { button } from "../../ui/fields.ts";

/** What the menu needs of the element that it is in. */
export interface MenuHost {
  readonly renderRoot: ParentNode;
  /** What a share link calls it. */
  readonly linkId?: string;
  /** Brings back work on an earlier version, if there is any. */
  readonly earlierWork?: (() => void) | undefined;
}

type Writers = typeof import("./exports.ts");

export class Menu {
  isOpen = false;
  writers: Writers | undefined;
  link: { address: string | undefined; isCopied: boolean; of: unknown } | undefined;

  async toggle(state: WidgetState): Promise<void> {
    this.isOpen = !this.isOpen;
    state.training.wantsChances = this.isOpen;
    state.update();
    this.writers ??= await import("./exports.ts");
    state.update();
  }
}

/** More cells than this cannot fit a link however well they pack, so packing them is not tried. */
const mostLinkedCells = 200_000;

async function makeLink(state: WidgetState, id: string | undefined): Promise<void> {
  const { experiment } = state;
  const saved = withSettings(state.document, state);
  const page = new URL(state.attribute("share-url") ?? location.href, location.href).href.replace(/#.*/, "");
  const address =
    saved.table.rows.length * saved.table.columns.length > mostLinkedCells ? undefined : page + fragmentFor(saved, id);
  const fitting = address && address.length <= longestLink ? address : undefined;
  state.memory(Menu).link = {
    address: fitting,
    isCopied: fitting !== undefined && (await copyText(fitting)),
    of: experiment,
  };
  state.update();
}

function linkReport(state: WidgetState, save: unknown): unknown {
  const { words } = state;
  const { link } = state.memory(Menu);
  if (link?.of !== state.experiment) return nothing;
  if (!link.address) return html`<p role="status">${words.say("share.too-long", { max: longestLink })} ${save}</p>`;
  return html`<label class="field wide"><span role="status">${words.say(link.isCopied ? "share.copied" : "share.copy-this")}</span>
    <input type="text" dir="ltr" readonly .value=${link.address}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()} /></label>`;
}

async function savePicture(root: ParentNode, { pngOf }: Writers): Promise<void> {
  const pane = root.querySelector<HTMLElement>(".plot-pane");
  const png = pane && (await pngOf(pane));
  if (png) download("plainfit.png", png, "image/png");
}

/** The ways to take work out of the widget, and to start again. */
export function shareMenu(state: WidgetState, { renderRoot, linkId, earlierWork }: MenuHost): unknown {
  const { isOpen, writers } = state.memory(Menu);
  if (!isOpen) return nothing;
  const { words, findings, experiment } = state;
  if (!writers) return waitingNote(words);
  const recipes = state.family?.recipes ?? {};
  const isReady = findings?.experiment === experiment && findings.learning.ended;
  const saveAs = (
    key: "save" | "csv" | "learned" | "python",
    name: string,
    content: () => string,
    disabled = false,
  ): unknown => button({ label: words.say(`share.${key}`), disabled, press: () => download(name, content()) });
  const save = saveAs("save", "experiment.json", () =>
    (experiment.table.rows.length > 5000 ? JSON.stringify : stringify)(withSettings(state.document, state)),
  );
  const exports = [
    button({ label: words.say("share.link"), press: () => void makeLink(state, linkId) }),
    save,
    state.model?.input === "none"
      ? nothing
      : saveAs(
          "csv",
          "table.csv",
          () => writers.tableCsv(state),
          findings?.isPartial || (state.isBusy && (!isReady || (state.training.wantsChances && !findings?.chances))),
        ),
    state.shows("plot")
      ? button({ label: words.say("share.png"), press: () => void savePicture(renderRoot, writers) })
      : nothing,
    saveAs("learned", "learned.json", () => stringify(findings?.scene.result.learned), !isReady),
    state.family?.script || Object.hasOwn(recipes, experiment.model.name)
      ? saveAs(
          "python",
          "experiment.py",
          () =>
            state.family?.script?.(state) ??
            (findings
              ? writers.pythonScript({ ...state.document, ...studySettings(state) }, findings, words, recipes)
              : ""),
          !isReady,
        )
      : nothing,
  ];
  return html`<div class="panel steps" role="group" aria-label=${words.say("share.title")}><div class="row">
      ${state.shows("export") ? exports : nothing}
      ${earlierWork ? button({ label: words.say("saving.earlier"), press: earlierWork }) : nothing}
    </div>${linkReport(state, save)}</div>`;
}
