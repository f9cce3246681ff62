import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import { button } from "../../ui/fields.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import type { Bits } from "./snapshot.ts";

const nextSign: Record<string, string> = { "#": "0", "0": "1", "1": "#" };

function picture(stage: Stage<Bits>): MainPicture {
  const { words, found } = stage;
  if (!found) return {};
  const { strings } = found.snapshot;
  const { patterns, concepts, covered } = found.learned;
  const { pattern, concept } = found.params;
  const setConcept = (chosen: string[]): void => stage.edit(setParameters({ concept: chosen }));

  const signs = [...pattern].map((sign, place) => {
    const turn = (): void =>
      stage.edit(setParameters({ pattern: pattern.slice(0, place) + nextSign[sign] + pattern.slice(place + 1) }));
    return html`<button type="button" class="compact" aria-label=${words.say("bits.sign", { number: place + 1, sign })}
      ?disabled=${!stage.may("pattern")} @click=${turn}>${sign}</button>`;
  });
  const cells = strings.map((bits) => {
    const isChosen = concept.includes(bits);
    const isCovered = covered.includes(bits);
    return html`<button type="button" class=${isCovered ? "covered" : ""} aria-pressed=${isChosen}
      ?disabled=${!stage.may("concept")}
      aria-label=${isCovered ? words.say("bits.covered", { string: bits }) : bits}
      @click=${() =>
        setConcept(
          strings.filter((each) => (each === bits ? !isChosen : concept.includes(each))),
        )}>${isChosen ? "✓" : nothing}${bits}</button>`;
  });
  const balanced = strings.filter((bits) => bits.replaceAll("0", "").length * 2 === bits.length);
  const tools = html`<div class="row tools">${
    balanced.length > 0 ? button({ label: words.say("bits.balanced"), press: () => setConcept(balanced) }) : nothing
  }
    ${button({ label: words.say("bits.clear"), disabled: concept.length === 0, press: () => setConcept([]) })}</div>`;
  const figure = html`<p class="title">${words.say("bits.counts", { patterns, concepts })}</p>
    <div class="row">${words.say("parameter.pattern")}<span class="row bits" dir="ltr">${signs}</span></div>
    <div class="bits strings" dir="ltr">${cells}</div>`;
  return {
    figure,
    notes: html`<p class="hint">${words.say("bits.hint")}</p>${stage.may("concept") ? tools : nothing}`,
  };
}

export const bitsView: View<Bits> = {
  picture,
  follow: ({ experiment }, edited) =>
    experiment.model.params?.bits === edited.model.params?.bits
      ? edited
      : setParameters({ pattern: null, concept: [] })(edited),
};
