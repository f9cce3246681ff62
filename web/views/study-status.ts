import { html, nothing } from "lit";
import { Problem } from "../document/message.ts";
import type { Study } from "../engine/study.ts";
import type { Words } from "../i18n/words.ts";
import { button, sentence } from "../ui/fields.ts";

/** A study's progress with a way to stop it, and why a trial could not be run. A curve simply ends where the model does. */
export function studyStatus(words: Words, study: Study, isCurve = false): unknown {
  const end = isCurve ? study.reports.findLastIndex((report) => !(report instanceof Problem)) : -1;
  const problem = study.reports.slice(0, end < 0 ? undefined : end).find((report) => report instanceof Problem);
  const hasDiverged = study.reports.some((report) => !(report instanceof Problem) && report.outcome === "diverged");
  const progress = html`<div class="row progress"><progress value=${study.progress}
    aria-label=${words.say("training.going")}></progress>
    ${button({
      label: words.say(study.isStopped ? "action.go-on" : "action.stop"),
      press: () => study.toggle(),
    })}</div>`;
  return html`${study.isDone ? nothing : progress}
    ${problem ? html`<p class="hint">${words.say("study.skipped")} ${sentence(words, problem)}</p>` : nothing}
    ${hasDiverged ? html`<p class="hint">${words.say("study.diverged")}</p>` : nothing}`;
}
