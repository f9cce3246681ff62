import { html, nothing, svg } from "lit";
import { directionMarks } from "../../i18n/read-number.ts";
import { figure } from "../../plot/chart.ts";
import type { Stage } from "../../views/stage.ts";
import type { Logistic, Neuron } from "./snapshot.ts";

const mostInputs = 8;
const rowHeight = 46;

/** A long number is narrowed to stay inside its node. */
function fittedText(text: string, x: number, y: number): unknown {
  const isLong = text.replace(directionMarks, "").length > 6;
  return svg`<text x=${x} y=${y} textLength=${isLong ? 48 : nothing} lengthAdjust="spacingAndGlyphs">${text}</text>`;
}

/** A neuron with the numbers of the row that it is learning from, or else of the open prediction. */
export function neuronDiagram(stage: Stage<Neuron | Logistic>, rule: "step" | "sigmoid"): unknown {
  const { words, findings } = stage;
  const { weights, bias = 0, firing: learning } = stage.found?.snapshot ?? {};
  if (!weights || !findings) return nothing;
  const firing = learning ?? stage.found?.details.firing;
  const named = weights.map((weight, input) => ({
    name: words.mention(findings.overview.inputs[input]?.name ?? null),
    value: firing?.inputs[input],
    weight,
  }));
  const lines = [...named.slice(0, mostInputs), { name: words.say("neuron.bias"), value: 1, weight: bias }];
  const height = Math.max(3, lines.length) * rowHeight;
  const middle = height / 2;
  const largest = Math.max(...lines.map(({ weight }) => Math.abs(weight))) || 1;

  const drawn = lines.map(({ name, value, weight }, line) => {
    const y = middle + (line - (lines.length - 1) / 2) * rowHeight;
    return svg`<path class="edge ${weight < 0 ? "negative" : "positive"}"
      stroke-width=${0.7 + (4 * Math.abs(weight)) / largest} d="M164 ${y}H222L268 ${middle}"></path>
      <text class="end" x="104" y=${y}>${name.length > 17 ? `${name.slice(0, 16)}…` : name}</text>
      <rect class="node" x="110" y=${y - 14} width="54" height="28" rx="14"></rect>
      ${fittedText(words.number(value), 137, y)}
      <text class="halo" x="198" y=${y - 12}>× ${words.number(weight)}</text>`;
  });
  // With a threshold, it is not the neuron that decides.
  const answer =
    firing && (rule === "step" || stage.experiment.threshold === undefined) ? words.mention(firing.class) : "";
  const summary = words.say("neuron.summary", { weights, bias, sum: firing?.sum, output: firing?.output });
  const title = words.say("neuron.title");
  return figure(
    named.length > mostInputs ? `${title} (${words.mention({ formula: [mostInputs, "/", named.length] })})` : title,
    html`<svg class="drawing" viewBox="0 0 490 ${height}" role="img" aria-label=${summary}>${drawn}
      <path class="edge" d="M300 ${middle}H420"></path>
      <circle class="node" cx="292" cy=${middle} r="29"></circle>
      <text x="292" y=${middle - 11}>Σ</text><text class="strong" x="292"
        y=${middle + 7}>${words.number(firing?.sum)}</text>
      <g transform="translate(340 ${middle - 20})"><rect class="node" width="44" height="40" rx="6"></rect>
        <path class="edge positive" stroke-width="2" d=${rule === "step" ? "M6 31H22V9H38" : "M6 31C26 31 18 9 38 9"}>
        </path></g>
      <rect class="node lit" x="404" y=${middle - 15} width="62" height="30" rx="15"></rect>
      <text class="strong" x="435" y=${middle}>${words.number(firing?.output)}</text>
      <text x="435" y=${middle + 30}>${answer}</text>
    </svg>`,
    "wide",
  );
}
