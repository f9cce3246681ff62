import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Step } from "../../engine/protocol.ts";
import type { StoryName } from "../../state/playback.ts";
import { speeds } from "../../state/playback.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button, choice, sentence } from "../../ui/fields.ts";

function storyTabs(state: WidgetState): TemplateResult {
  const { words, playback, probe, canPredict } = state;
  const tell = (story: StoryName): void => {
    playback.tell(story);
    if (state.presentation.isOn) state.setAnswerHidden(true);
  };
  if (!canPredict || !probe)
    return html`<b class="title">${state.model?.byHand ? "" : words.say("story.learning")}</b>`;
  const predicting = "row" in probe ? words.say("story.row", { row: probe }) : words.say("story.predicting");
  return html`<div class="tabs">
    ${button({
      label: words.say("story.learning"),
      pressed: playback.story === "learning",
      press: () => tell("learning"),
    })}
    ${button({ label: predicting, pressed: playback.story === "predicting", press: () => tell("predicting") })}
  </div>`;
}

function transport({ words, playback }: WidgetState): TemplateResult {
  const { step, total, isPlaying } = playback;
  const position = words.say("steps.position", { step, total });
  const onSlide = (event: Event): void => playback.goTo((event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="transport">
    ${button({
      label: words.say("steps.first"),
      icon: "first",
      compact: true,
      disabled: step <= 1,
      press: () => playback.goTo(1),
    })}
    ${button({
      label: words.say("steps.back"),
      icon: "back",
      compact: true,
      disabled: step <= 1,
      press: () => playback.goTo(playback.step - 1),
    })}
    ${button({
      label: words.say(isPlaying ? "steps.pause" : "steps.play"),
      icon: isPlaying ? "pause" : "play",
      compact: true,
      primary: true,
      disabled: total <= 1,
      press: () => (isPlaying ? playback.pause() : playback.play()),
    })}
    ${button({
      label: words.say("steps.forward"),
      icon: "forward",
      compact: true,
      disabled: total <= 1,
      press: () => playback.forward(),
    })}
    ${button({
      label: words.say("steps.last"),
      icon: "last",
      compact: true,
      disabled: step >= total,
      press: () => playback.goTo(total),
    })}
    <input type="range" min="1" max=${total} .value=${live(String(step))} aria-label=${words.say("pane.steps")}
      aria-valuetext=${position} @input=${onSlide} />
    <span class="position">${position}</span>
  </div>`;
}

/** Until it is unfolded, only the current step shows. */
class StepList {
  isUnfolded = false;
  shownStep: Step | undefined;
}

function stepList(state: WidgetState): TemplateResult {
  const { words, playback, step: current } = state;
  const scroll = state.memory(StepList);
  const keepCurrentInSight = (list?: Element): void => {
    if (!list || !scroll.isUnfolded || scroll.shownStep === current) return;
    scroll.shownStep = current;
    requestAnimationFrame(() => list.scrollTo({ top: list.scrollHeight }));
  };
  const items = (current ? playback.steps : []).map(
    (step) =>
      html`<li class=${step.level} aria-current=${step === current ? "step" : nothing}>${sentence(words, step)}</li>`,
  );
  const isHeard = current && !playback.isAtRest && (!playback.isPlaying || playback.speed === "slow");
  return html`<ol class="told ${scroll.isUnfolded ? "unfolded" : ""}" tabindex=${scroll.isUnfolded ? 0 : nothing}
    aria-label=${words.say("pane.steps")}
    ${ref(keepCurrentInSight)}>${items}${
      !current && state.hidesAnswer ? html`<li aria-current="step">${words.say("present.hidden")}</li>` : nothing
    }</ol>
    <p class="unseen" aria-live="polite">${isHeard ? words.tell(current) : nothing}</p>`;
}

export function stepsPane(state: WidgetState): unknown {
  const { words, playback, findings } = state;
  if (!findings) return nothing;
  // Where nothing is learned, there is nothing to step through.
  if (state.model?.target === "any") return html`<div class="steps brief">${stepList(state)}</div>`;
  const { levels } = playback;
  const level = choice({
    label: words.say("steps.level"),
    value: playback.level,
    options: levels,
    name: (each) => words.say(`level.${each}`),
    choose: (each) => playback.setLevel(each),
  });
  const speed = choice({
    label: words.say("steps.speed"),
    value: playback.speed,
    options: speeds,
    name: (each) => words.say(`speed.${each}`),
    choose: (each) => playback.setSpeed(each),
  });
  const list = state.memory(StepList);
  const unfold = button({
    label: words.say("steps.more"),
    icon: list.isUnfolded ? "up" : "down",
    pressed: list.isUnfolded,
    press() {
      Object.assign(list, { isUnfolded: !list.isUnfolded, shownStep: undefined });
      state.update();
    },
  });
  return html`<div class="steps" role="group" aria-label=${words.say("pane.steps")}>
    ${state.may("steps") ? transport(state) : nothing}${stepList(state)}
    <div class="row spread story">${storyTabs(state)}${unfold}</div>
    ${
      list.isUnfolded && state.may("steps")
        ? html`<div class="row inline">${levels.length > 1 ? level : nothing}${speed}</div>`
        : nothing
    }
  </div>`;
}
