import { html, nothing, type TemplateResult } from "lit";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";

function status(state: WidgetState): unknown {
  const { words, findings, experiment, training } = state;
  const isLearning = findings?.learning.ended === false;
  // Stopping ends no step's replay, so that gets a Stop of its own.
  const isWorking =
    training.progress !== undefined &&
    (!training.isStopped(experiment) || state.playback.positionIn("learning") !== undefined);
  if (!isLearning && !isWorking && !findings?.isPartial) return nothing;
  const isStopped = training.isStopped(experiment) && !isWorking;
  const toggle = (): void => {
    training.stoppedAt = isStopped ? undefined : experiment;
    if (isWorking && state.playback.story === "learning") state.playback.goTo(undefined);
    state.update();
  };
  const going = words.say(isLearning ? "training.going" : "training.working");
  const share = isLearning ? findings.learning.progress : training.progress;
  const stopped = [isLearning && words.say("training.stopped"), findings?.isPartial && words.say("training.left-out")];
  return html`<div class="banner"><span>${isStopped ? stopped.filter(Boolean).join(" ") : going}</span>
    ${isStopped && !share ? nothing : html`<progress value=${share || nothing} aria-label=${going}></progress>`}
    ${button({ label: words.say(isStopped ? "action.go-on" : "action.stop"), press: toggle })}</div>`;
}

/** Long work's progress, with Stop and Go on. It keeps to the foot of the screen while any of the widget is in sight. */
export const workStatus = (state: WidgetState): TemplateResult =>
  html`<div class="work" aria-live="polite">${status(state)}</div>`;
