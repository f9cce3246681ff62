import { html, nothing } from "lit";
import { gradebook } from "../hosts/page-gradebook.ts";
import type { Words } from "../i18n/words.ts";
import type { Confirmation } from "../ui/confirmation.ts";
import { button, sentence } from "../ui/fields.ts";

// What both an exercise and the page's score say about the page's work as a whole.

/** Tells each widget, and the score, to forget the learner. */
export const clearing = new EventTarget();

export function savingStatus(words: Words, isAnnounced: boolean): unknown {
  const { trouble } = gradebook;
  if (!trouble) return nothing;
  const mayOverwrite = trouble.code === "saving.damaged" && !gradebook.hasLms;
  return html`<p class="banner" role=${isAnnounced ? "status" : nothing}>${sentence(words, trouble)}
    ${
      mayOverwrite ? button({ label: words.say("saving.keep-mine"), press: () => gradebook.overwrite() }) : nothing
    }</p>`;
}

/** A course system keeps each learner's work apart by itself. */
export function clearButton(words: Words, confirmation: Confirmation): unknown {
  if (gradebook.hasLms) return nothing;
  return confirmation.button({
    label: words.say("total.clear"),
    warning: words.say("total.clear-warning"),
    confirm: words.say("total.clear-anyway"),
    act() {
      gradebook.clear();
      clearing.dispatchEvent(new Event("clear"));
    },
  });
}
