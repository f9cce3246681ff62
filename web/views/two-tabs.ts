import { html, type TemplateResult } from "lit";
import type { MessageKey } from "../i18n/words.ts";
import { button } from "../ui/fields.ts";
import type { Stage } from "./stage.ts";

/** A choice between two ways to show or work a picture. `choose` notes it in the view's memory. */
export function twoTabs(
  stage: Stage,
  titles: [MessageKey, MessageKey],
  isSecondOpen: boolean,
  choose: (isSecond: boolean) => void,
): TemplateResult {
  const tabs = titles.map((title, place) =>
    button({
      label: stage.words.say(title),
      pressed: isSecondOpen === (place === 1),
      press() {
        choose(place === 1);
        stage.update();
      },
    }),
  );
  return html`<div class="tabs">${tabs}</div>`;
}
