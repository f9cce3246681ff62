// The script of a course's pages, beside plainfit.js.

import { reportHeight } from "../../hosts/report-height.ts";
import { offerSecondLanguage } from "./beside.ts";
import { offerLanguageSwitch } from "./language-switch.ts";
import { enlivenListings } from "./listings.ts";
import { playOnClick, useCarriedFiles } from "./media.ts";
import { recall, remember } from "./memory.ts";

const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

function installForOfflineUse(): void {
  if (!ownAddress.startsWith("http")) return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: new URL("manifest.json", ownAddress).href }),
  );
  // Even asking for it throws in a sandboxed frame. The page then simply needs the network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register(new URL("offline.js", ownAddress)))
    .catch(() => undefined);
}

function start(): void {
  const lesson = document.querySelector<HTMLElement>(".lesson");
  const chooser = document.querySelector<HTMLSelectElement>(".beside select");
  if (lesson && chooser) offerSecondLanguage(chooser, lesson);
  enlivenListings();
  offerLanguageSwitch();
  void useCarriedFiles(document);
  document.addEventListener("click", playOnClick);
  document.addEventListener("plainfit-score", (event) => {
    const { earned, points } = (event as CustomEvent).detail;
    remember(`score:${lesson?.dataset.page}`, { earned, points });
  });
  for (const bar of document.querySelectorAll("progress")) {
    const { earned, points } = recall(`score:${bar.dataset.page}`) ?? {};
    if (Number(points) > 0) Object.assign(bar, { hidden: false, max: points, value: Number(earned) || 0 });
  }
  reportHeight();
}

document.addEventListener("DOMContentLoaded", start);
addEventListener("load", installForOfflineUse);
