import { html, nothing } from "lit";
import type { Words } from "../i18n/words.ts";
import { button } from "../ui/fields.ts";
import type { MissingPart } from "./loader.ts";

const missing = new Map<string, MissingPart>();

export const partChanges = new EventTarget();

function retry(parts: MissingPart[]): void {
  for (const part of parts) {
    missing.delete(part.file);
    part.retry();
  }
  partChanges.dispatchEvent(new Event("change"));
}

addEventListener("plainfit-part", (event) => {
  const { detail } = event as CustomEvent<MissingPart>;
  missing.set(detail.file, detail);
  partChanges.dispatchEvent(new Event("change"));
});
addEventListener("online", () => retry([...missing.values()].filter(({ isOutdated }) => !isOutdated)));

/** Names the parts that did not come, for something that is waiting. */
export function missingParts(words: Words, awaited = /./): unknown {
  const parts = [...missing.values()].filter(({ file }) => awaited.test(file));
  if (parts.length === 0) return nothing;
  const files = parts.map(({ file }) => ({ label: file }));
  const isOutdated = parts.some((part) => part.isOutdated);
  return html`<p class="problem"
    role="alert">${words.say(isOutdated ? "loading.outdated" : "loading.missing", { files })}
    ${button({ label: words.say(isOutdated ? "loading.reload" : "loading.retry"), press: () => retry(parts) })}</p>`;
}

export const waitingNote = (words: Words): unknown =>
  missing.size > 0 ? missingParts(words) : html`<p class="hint">${words.say("widget.loading")}</p>`;
