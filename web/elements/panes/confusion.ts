import { html, nothing } from "lit";
import type { ScoredRole } from "../../engine/protocol.ts";
import { swatch } from "../../plot/shapes.ts";
import { choice } from "../../ui/fields.ts";
import { figureArithmetic, figureButton, openFigure } from "../../views/open-figure.ts";
import { rowPredictions, truthOf } from "../../views/row-predictions.ts";
import type { Stage } from "../../views/stage.ts";
import { baselineNote } from "./score-table.ts";

const mostClasses = 20;

class Inspection {
  role: ScoredRole | undefined;
  rows: ReadonlySet<number> | undefined;
  cell = "";
}

/** Which classes are taken for which, with each class's precision and recall. A cell lights up its rows. */
export function confusionMatrix(stage: Stage): unknown {
  const { words, findings } = stage;
  const { metrics = {} } = findings?.scene.result ?? {};
  const classes = findings?.overview.target?.labels ?? [];
  const memory = stage.memory(Inspection);
  const opened = openFigure(stage);
  const asked = opened?.place === "confusion" && "role" in opened.figure ? opened.figure.role : undefined;
  const roles = (["train", "validation", "test"] as const).filter((each) => metrics[each]);
  const role = roles.find((each) => each === (memory.role ?? asked)) ?? roles.at(-1);
  const scores = role && metrics[role];
  if (!role || !scores?.confusion || classes.length > mostClasses || !stage.shows("confusion")) return nothing;

  const cell = (count: number, truth: number, predicted: number): unknown => {
    const key = `${role} ${truth} ${predicted}`;
    const isLit = memory.cell === key && memory.rows === stage.lit.rows;
    const toggle = (): void => {
      const [truths, predictions] = [truthOf(stage) ?? [], rowPredictions(stage) ?? []];
      const rows = [...truths.keys()].filter(
        (row) => stage.roleOf(row) === role && truths[row] === truth && predictions[row] === predicted,
      );
      stage.light(isLit ? undefined : rows);
      Object.assign(memory, { cell: key, rows: stage.lit.rows });
    };
    const label = words.say("confusion.cell", {
      count,
      truth: { label: classes[truth] },
      predicted: { label: classes[predicted] },
    });
    return html`<td><button type="button" class=${count === 0 ? "none" : truth === predicted ? "right" : "wrong"}
      aria-pressed=${isLit}
      aria-label=${label} title=${label} @click=${toggle}>${words.number(count)}</button></td>`;
  };
  const share = (measure: "precision" | "recall" | "f1", label: number): unknown =>
    html`<td>${figureButton(
      stage,
      "confusion",
      { role, measure, label },
      words.percent(scores[measure]?.[label]),
    )}${baselineNote(stage, words.percent(scores.baseline[measure]?.[label]))}</td>`;
  const name = (index: number): unknown => html`${swatch(index)} ${words.label(classes[index])}`;
  const choose = (chosen: ScoredRole): void => {
    memory.role = chosen;
    stage.light(undefined);
  };
  return html`<details class="confusion"
    ?open=${/precision|recall|f1|confusion/.test(stage.attribute("score") ?? "") && stage.attribute("check") === null}>
    <summary>${words.say("confusion.title")}</summary>
    ${
      roles.length > 1
        ? html`<div class="inline">${choice({
            label: words.say("confusion.rows"),
            value: role,
            options: roles,
            name: (each) => words.say(`role.${each}`),
            choose,
          })}</div>`
        : nothing
    }
    <div class="overflow"><table class="scores">
      <thead><tr><th scope="col"><small>${words.say("confusion.corner")}</small></th>
        ${classes.map((_, index) => html`<th scope="col">${name(index)}</th>`)}
        <th scope="col">${words.say("score.recall")}</th><th scope="col">${words.say("score.f1")}</th></tr></thead>
      <tbody>
        ${scores.confusion.map(
          (counts, truth) =>
            html`<tr><th scope="row">${name(truth)}</th>
              ${counts.map((count, predicted) =>
                cell(count, truth, predicted),
              )}${share("recall", truth)}${share("f1", truth)}</tr>`,
        )}
        <tr><th scope="row" class="title">${words.say("score.precision")}</th>
        ${classes.map((_, index) => share("precision", index))}<td colspan="2"></td></tr>
      </tbody>
    </table></div>${figureArithmetic(stage, "confusion")}
  </details>`;
}
