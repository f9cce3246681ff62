import { html, type TemplateResult } from "lit";
import { measures, roles as scoredRoles } from "#generated/rules.ts";
import { keysOf } from "../document/changes.ts";
import type { Message } from "../document/message.ts";
import type { Figure, ScoreName } from "../engine/protocol.ts";
import type { Words } from "../i18n/words.ts";
import { sentence } from "../ui/fields.ts";
import type { Stage } from "./stage.ts";
/** Where a figure stands, since some stand in several panes. Its arithmetic opens there. */
export type FigurePlace = "scores" | "confusion" | "threshold" | "groups" | "diagrams";

interface OpenFigure {
  figure: Figure;
  place: FigurePlace;
}

/** What the learner has opened among the figures. What is left out is as the attribute `score` has it. */
export class FigureChoices {
  open: OpenFigure | null | undefined;
  showsAll: boolean | undefined;
}

const wordsIn = (setting: string): string[] => (setting.startsWith("/") ? keysOf(setting) : setting.split(/[\s,]+/));

/** The score that some words name, such as `test mse`, or a place in the result's `metrics`. */
export function scoreNamed(setting: string): Partial<ScoreName> {
  const words = wordsIn(setting);
  const [, group] = words[2] === "groups" ? words.splice(2, 2) : [];
  return {
    role: scoredRoles.find((role) => words.includes(role)),
    measure: measures.find((each) => words.includes(each)),
    label: Number(words.find((word) => /^\d+$/.test(word)) ?? 0),
    group,
  };
}

function placeOf({ measure, group }: ScoreName, isThresholdOpen: boolean): FigurePlace {
  if (group !== undefined) return "groups";
  if (isThresholdOpen && measure !== "accuracy") return "threshold";
  return ["precision", "recall", "f1"].includes(measure) ? "confusion" : "scores";
}

/** The figure whose arithmetic is shown. */
export function openFigure(stage: Stage): OpenFigure | undefined {
  const { open } = stage.memory(FigureChoices);
  if (open !== undefined) return open ?? undefined;
  const setting = stage.attribute("score") ?? "";
  if (setting.startsWith("/") && !setting.startsWith("/metrics/"))
    return { figure: { pointer: setting }, place: "diagrams" };
  const { role = "train", measure, ...others } = scoreNamed(setting);
  if (!measure) return undefined;
  const figure = { role, measure, ...others };
  return { figure, place: placeOf(figure, stage.attribute("check") === "threshold") };
}

/** Whether the baselines and the rarer scores are shown. */
export const showsAllScores = (stage: Stage): boolean =>
  stage.memory(FigureChoices).showsAll ??
  wordsIn(stage.attribute("score") ?? "").some((word) => ["baseline", "r2", "auc", "logLoss"].includes(word));

const keyOf = (figure: Figure | undefined): string =>
  JSON.stringify(
    figure && ("pointer" in figure ? figure.pointer : [figure.role, figure.measure, figure.label ?? 0, figure.group]),
  );

/** A figure that opens into its arithmetic. */
export function figureButton(
  stage: Stage,
  place: FigurePlace,
  figure: Figure,
  text: string,
  onOpen?: () => void,
): TemplateResult {
  const open = openFigure(stage);
  const isOpen = open?.place === place && keyOf(open.figure) === keyOf(figure);
  const toggle = (): void => {
    stage.memory(FigureChoices).open = isOpen ? null : { figure, place };
    if (!isOpen) onOpen?.();
    stage.update();
  };
  return html`<button type="button" class="score" aria-expanded=${isOpen} title=${stage.words.say("score.explain")}
    @click=${toggle}>${text}</button>`;
}

export const arithmeticBox = (words: Words, steps: Message[] = []): TemplateResult =>
  html`<div class="arithmetic" aria-live="polite">${steps.map((step) => html`<p>${sentence(words, step)}</p>`)}</div>`;

/** That of the open figure, if it stands at this place, is one that `belongs` here, and is not sealed. */
export function figureArithmetic(
  stage: Stage,
  place: FigurePlace,
  belongs: (figure: Figure) => boolean = () => true,
): TemplateResult {
  const { arithmetic, scene } = stage.findings ?? {};
  const open = openFigure(stage);
  const isOpen = open?.place === place && keyOf(open.figure) === keyOf(arithmetic?.figure) && belongs(open.figure);
  const isShown =
    isOpen &&
    ("pointer" in open.figure || scene?.result.metrics[open.figure.role]?.[open.figure.measure] !== undefined);
  return arithmeticBox(stage.words, isShown ? arithmetic?.steps : []);
}
