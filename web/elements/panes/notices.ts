import { html, nothing, type TemplateResult } from "lit";
import type { Message } from "../../document/message.ts";
import type { Words } from "../../i18n/words.ts";
import { button, sentence } from "../../ui/fields.ts";
import type { Bench } from "../bench.ts";
import { decisionsPane } from "./decisions.ts";

export function problemBox(words: Words, problem: Message, remedy: unknown = nothing): TemplateResult {
  return html`<p class="problem" role="alert">${sentence(words, problem)} ${remedy}</p>`;
}

function trainingStatus(bench: Bench): unknown {
  const { words, findings, experiment } = bench;
  if (!findings || findings.learning.ended) return nothing;
  const isStopped = bench.stoppedAt === experiment;
  const toggle = (): void => {
    bench.stoppedAt = isStopped ? undefined : experiment;
    bench.redraw();
  };
  return html`<li>${words.say(isStopped ? "training.stopped" : "training.going")}
    ${button({ label: words.say(isStopped ? "action.go-on" : "action.stop"), press: toggle })}</li>`;
}

export function noticesPane(bench: Bench): TemplateResult {
  const { words, problem, findings } = bench;
  const notices = [...bench.notices, ...bench.remarks, ...(findings?.scene.result.notices ?? [])];
  return html`${problem ? problemBox(words, problem) : nothing}
    <ul class="notices" aria-live="polite">
      ${notices.map((notice) => html`<li>${sentence(words, notice)}</li>`)}${trainingStatus(bench)}
    </ul>${decisionsPane(bench)}`;
}
