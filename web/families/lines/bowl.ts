import { extent, range } from "d3-array";
import { html, nothing } from "lit";
import { type Domain, roomyDomain } from "../../plot/axis.ts";
import { chart } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import type { Stage } from "../../views/stage.ts";
import type { Bowl, LineSearch } from "./snapshot.ts";

const heightAt = (bowl: Bowl, [slope, intercept]: Point): number =>
  bowl.floor + bowl.xVariance * (slope - bowl.slope) ** 2 + (slope * bowl.xMean + intercept - bowl.yMean) ** 2;

function domainsOf(bowl: Bowl, path: Point[]): [Domain, Domain] {
  const slopeReach = Math.abs(bowl.slope) + Math.sqrt(bowl.floor / bowl.xVariance);
  const interceptReach = Math.max(Math.abs(bowl.intercept), slopeReach * Math.hypot(bowl.xMean, bowl.xVariance ** 0.5));
  const around = (best: number, reach: number, axis: 0 | 1): Domain =>
    roomyDomain(...extent([best - reach, best + reach, ...path.map((point) => point[axis])]), 0.1);
  return [around(bowl.slope, slopeReach, 0), around(bowl.intercept, interceptReach, 1)];
}

/** Lines of equal MSE are ellipses around the best line. */
function contoursLayer(bowl: Bowl, [slopes, intercepts]: [Domain, Domain]): Layer {
  return (pen, frame) => {
    const corners = slopes.flatMap((slope) => intercepts.map((intercept) => heightAt(bowl, [slope, intercept])));
    const widest = Math.sqrt(Math.max(...corners) - bowl.floor);
    for (const ring of range(9)) {
      const radius = widest * 0.62 ** ring;
      const outline = range(181).map((step): Point => {
        const slope = bowl.slope + (radius * Math.cos((step * Math.PI) / 90)) / Math.sqrt(bowl.xVariance);
        return [slope, bowl.yMean - slope * bowl.xMean + radius * Math.sin((step * Math.PI) / 90)];
      });
      frame.line(pen, outline, { colour: frame.palette.faint, width: 0.6, opacity: 0.7 });
      pen.fillStyle = css(frame.palette.glow, 0.11);
      pen.fill();
    }
    frame.caption(pen, "×", [frame.x(bowl.slope), frame.y(bowl.intercept)], frame.palette.ink, frame.font(18, 700));
  };
}

/** Loss against the slope, and the map of all lines. A click on the map calls `choose` with a slope and an intercept. */
export function bowlCharts(
  stage: Stage<{ snapshot: LineSearch }>,
  choose: ((line: Point) => void) | undefined,
  hint: string,
): unknown[] {
  const { words } = stage;
  const { bowl, path = [] } = stage.found?.snapshot ?? {};
  const now = path.at(-1);
  if (!bowl || !now || !(bowl.xVariance > 0)) return [];
  const domains = domainsOf(bowl, path);
  const [slopes, intercepts] = domains;
  const x = { title: words.say("parameter.slope"), domain: slopes };
  const summary = words.say("bowl.summary", {
    slope: now[0],
    intercept: now[1],
    loss: heightAt(bowl, now),
    best: bowl.floor,
  });

  // Each slope gets its best intercept, so that the curve keeps still and no line lies under it.
  const valley = range(61).map((step): Point => {
    const slope = slopes[0] + ((slopes[1] - slopes[0]) * step) / 60;
    return [slope, heightAt(bowl, [slope, bowl.yMean - slope * bowl.xMean])];
  });
  const trail = path.map((line): Point => [line[0], heightAt(bowl, line)]);
  const highest = Math.max(...[...valley, ...trail.slice(-1)].map(([, height]) => height));
  return [
    chart({
      words,
      title: words.say("bowl.valley"),
      x,
      y: { title: words.say("score.mse"), domain: [0, roomyDomain(0, highest)[1]] },
      series: [{ points: trail }],
      ground: (pen, frame) => frame.line(pen, valley, { colour: frame.palette.faint }),
      facts: bowl,
      summary,
      footer: html`<p class="hint">${words.say("bowl.valley-hint")}</p>`,
    }),
    chart({
      words,
      title: words.say("bowl.map"),
      x,
      y: { title: words.say("parameter.intercept"), domain: intercepts },
      series: [{ points: path, look: path.length < 40 ? "dotted-line" : "line" }],
      ground: contoursLayer(bowl, domains),
      facts: bowl,
      summary,
      place: choose,
      footer: choose ? html`<p class="hint">${hint}</p>` : nothing,
    }),
  ];
}
