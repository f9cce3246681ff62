import { html, nothing, type TemplateResult } from "lit";
import { featureNames } from "../../document/columns.ts";
import { shareSources } from "../../document/derived-cells.ts";
import type { Message } from "../../document/message.ts";
import { hasTask } from "../../engine/catalogue.ts";
import type { Words } from "../../i18n/words.ts";
import { awaitsPictures } from "../../images/image-edits.ts";
import { attributeFaults } from "../../state/permissions.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { sentence } from "../../ui/fields.ts";
import { decisionsPane } from "./decisions.ts";

export function problemBox(words: Words, problem: Message, remedy: unknown = nothing): TemplateResult {
  return html`<p class="problem" role="alert">${sentence(words, problem)} ${remedy}</p>`;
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
      ${notices.map((notice) => html`<li>${sentence(words, notice)}</li>`)}
    </ul>${decisionsPane(state)}`;
}
