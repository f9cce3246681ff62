import { css, mixed, type Rgb } from "../plot/palette.ts";
import type { CourseSettings } from "./folder.ts";

const black: Rgb = [0, 0, 0];
const white: Rgb = [255, 255, 255];

function rgbOf(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((first) => Number.parseInt(digits.slice(first, first + 2), 16)) as unknown as Rgb;
}

/** As WCAG defines it, from 1 to 21. */
export function contrastOf(...pair: [Rgb, Rgb]): number {
  const linear = (channel: number): number =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const lights = pair.map(
    ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05,
  );
  return Math.max(...lights) / Math.min(...lights);
}

/** The colour, made only as much darker or lighter as text on this ground needs. */
function readable(colour: Rgb, ground: Rgb, towards: Rgb): string {
  let share = 0;
  while (contrastOf(mixed(colour, towards, share), ground) < 4.6) share += 0.02;
  return css(mixed(colour, towards, share));
}

/** A stylesheet's text for a course's own colours. The grounds are the least helpful ones of styles/theme.css. */
export function colourStyles({ colours = {} }: CourseSettings): string {
  const rules: string[] = [];
  if (colours.accent) {
    const accent = (colour: string): string => `html:root{--link:${colour};--plainfit-accent:${colour}}`;
    const own = rgbOf(colours.accent);
    rules.push(accent(readable(own, [255, 243, 201], black)));
    rules.push(`@media screen and (prefers-color-scheme:dark){${accent(readable(own, [69, 58, 18], white))}}`);
  }
  if (colours.header) {
    const ground = rgbOf(colours.header);
    const ink = css(contrastOf(ground, white) > contrastOf(ground, black) ? white : black);
    rules.push(
      `body>header{padding-inline:12px;border-radius:0 0 8px 8px;background:${css(ground)};color:${ink}}body>header a{color:inherit}`,
    );
  }
  return rules.join("");
}
