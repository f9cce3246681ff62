import { html, nothing, type TemplateResult } from "lit";
import { featureNames } from "../../document/columns.ts";
import { shareSources } from "../../document/derived-cells.ts";
import type { Message } from "../../document/message.ts";
import { hasTask } from "../../engine/catalogue.ts";
import type { Words } from "../../i18n/words.ts";
import { awaitsPictures } from "../../images/image-edits.ts";
import { attributeFaults } from "../../state/permissions.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button, sentence } from "../../ui/fields.ts";
import { decisionsPane } from "./decisions.ts";

export function problemBox(words: Words, problem: Message, remedy: unknown = nothing): TemplateResult {
  return html`<p class="problem" role="alert">${sentence(words, problem)} ${remedy}</p>`;
}

function trainingStatus(state: WidgetState): unknown {
  const { words, findings, experiment, training } = state;
  const isLearning = findings?.learning.ended === false;
  // Stopping ends no step's replay, so that gets a Stop of its own.
  const isWorking = training.progress !== undefined && (!training.isStopped(experiment) || !state.isAtRest);
  if (!isLearning && !isWorking && !findings?.isPartial) return nothing;
  const isStopped = training.isStopped(experiment) && !isWorking;
  const toggle = (): void => {
    training.stoppedAt = isStopped ? undefined : experiment;
    if (isWorking) state.playback.goTo(undefined);
    state.update();
  };
  const going = words.say(isLearning ? "training.going" : "training.working");
  const share = isLearning ? findings.learning.progress : training.progress;
  return html`<li>${isStopped ? words.say(isLearning ? "training.stopped" : "training.left-out") : going}
    ${isStopped && !share ? nothing : html`<progress value=${share || nothing} aria-label=${going}></progress>`}
    ${button({ label: words.say(isStopped ? "action.go-on" : "action.stop"), press: toggle })}</li>`;
}

function giveaways({ experiment, model }: WidgetState): Message[] {
  const { table, target } = experiment;
  if (target === undefined || !hasTask(model) || !table.columns.some(({ derive }) => derive)) return [];
  return featureNames(experiment)
    .filter((name) => shareSources(table, name, target))
    .map((column) => ({ code: "notice.shares-sources", args: { column: { column } } }));
}

export function noticesPane(state: WidgetState): TemplateResult {
  const { words, findings } = state;
  const isJustBegun = awaitsPictures(state.experiment, state.training.problem);
  const problem = isJustBegun ? undefined : state.training.problem;
  const notices = [
    ...attributeFaults(state.attribute),
    ...state.notices,
    ...state.remarks,
    ...(isJustBegun ? [{ code: "images.needs-more", args: {} }] : []),
    ...giveaways(state),
    ...(findings?.scene.result.notices ?? []),
  ];
  return html`${problem ? problemBox(words, problem) : nothing}
    <ul class="notices" aria-live="polite">
      ${notices.map((notice) => html`<li>${sentence(words, notice)}</li>`)}${trainingStatus(state)}
    </ul>${decisionsPane(state)}`;
}
