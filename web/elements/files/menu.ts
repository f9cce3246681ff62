import stringify from "json-stringify-pretty-compact";
import { html, nothing } from "lit";
import { fragmentFor, longestLink } from "../../document/link.ts";
import { pngOf } from "../../plot/png.ts";
import { hasRecipe, pythonScript } from "../../python/script.ts";
import { copyText, download } from "../../ui/download.ts";
import { button } from "../../ui/fields.ts";
import type { Bench } from "../bench.ts";
import { withSettings } from "../shared-settings.ts";
import { tableCsv } from "./table-csv.ts";

export class Menu {
  isOpen = false;
  link: { address: string | undefined; isCopied: boolean; of: unknown } | undefined;
}

/** More cells than this cannot fit a link however well they pack, so packing them is not tried. */
const mostLinkedCells = 200_000;

async function makeLink(bench: Bench): Promise<void> {
  const { experiment } = bench;
  const saved = withSettings(bench.document, bench);
  const page = new URL(bench.attribute("share-url") ?? location.href, location.href).href.replace(/#.*/, "");
  const address =
    saved.table.rows.length * saved.table.columns.length > mostLinkedCells
      ? undefined
      : page + fragmentFor(saved, bench.linkId);
  const fitting = address && address.length <= longestLink ? address : undefined;
  bench.memory(Menu).link = {
    address: fitting,
    isCopied: fitting !== undefined && (await copyText(fitting)),
    of: experiment,
  };
  bench.redraw();
}

function linkReport(bench: Bench, save: unknown): unknown {
  const { words } = bench;
  const { link } = bench.memory(Menu);
  if (link?.of !== bench.experiment) return nothing;
  if (!link.address) return html`<p role="status">${words.say("share.too-long", { max: longestLink })} ${save}</p>`;
  return html`<label class="field wide"><span role="status">${words.say(link.isCopied ? "share.copied" : "share.copy-this")}</span>
    <input type="text" dir="ltr" readonly .value=${link.address} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} /></label>`;
}

async function savePicture(root: ParentNode): Promise<void> {
  const pane = root.querySelector<HTMLElement>(".plot-pane");
  const png = pane && (await pngOf(pane));
  if (png) download("plainfit.png", png, "image/png");
}

/** The ways to take work out of the widget, and to start again. */
export function shareMenu(bench: Bench): unknown {
  if (!bench.memory(Menu).isOpen) return nothing;
  const { words, findings, experiment, root, earlierWork } = bench;
  const isReady = findings?.experiment === experiment && findings.learning.ended;
  const saveAs = (
    key: "save" | "csv" | "learned" | "python",
    name: string,
    content: () => string,
    disabled = false,
  ): unknown => button({ label: words.say(`share.${key}`), disabled, press: () => download(name, content()) });
  const save = saveAs("save", "experiment.json", () =>
    (experiment.table.rows.length > 5000 ? JSON.stringify : stringify)(withSettings(bench.document, bench)),
  );
  const exports = [
    button({ label: words.say("share.link"), press: () => void makeLink(bench) }),
    save,
    bench.model?.input === "none"
      ? nothing
      : saveAs(
          "csv",
          "table.csv",
          () => tableCsv(bench),
          bench.isBusy && (!isReady || (bench.wantsChances && !findings?.chances)),
        ),
    bench.shows("plot") ? button({ label: words.say("share.png"), press: () => void savePicture(root) }) : nothing,
    saveAs("learned", "learned.json", () => stringify(findings?.scene.result.learned), !isReady),
    hasRecipe(experiment)
      ? saveAs(
          "python",
          "experiment.py",
          () => (findings ? pythonScript(bench.document, findings, words) : ""),
          !isReady,
        )
      : nothing,
  ];
  return html`<div class="panel steps" role="group" aria-label=${words.say("share.title")}><div class="row">
      ${bench.shows("export") ? exports : nothing}
      ${earlierWork ? button({ label: words.say("saving.earlier"), press: earlierWork }) : nothing}
    </div>${linkReport(bench, save)}</div>`;
}
