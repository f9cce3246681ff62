export type Rgb = readonly [red: number, green: number, blue: number];

export const classColourCount = 8;

/** The colours of the theme, as styles/theme.css and the host page set them. */
export interface Palette {
  paper: Rgb;
  ink: Rgb;
  faint: Rgb;
  rule: Rgb;
  accent: Rgb;
  glow: Rgb;
  fault: Rgb;
  classes: Rgb[];
  font: string;
}

/** Low to high. Lightness rises throughout, so it can be read without colour vision. */
const ramp: Rgb[] = [
  [59, 45, 125],
  [46, 110, 155],
  [36, 160, 140],
  [130, 200, 85],
  [245, 210, 45],
];

export const css = ([red, green, blue]: Rgb, opacity = 1): string => `rgba(${red},${green},${blue},${opacity})`;

export function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

export function rampAt(share: number): Rgb {
  const place = Math.max(0, Math.min(1, share || 0)) * (ramp.length - 1);
  const below = Math.min(ramp.length - 2, Math.floor(place));
  return mixed(ramp[below] as Rgb, ramp[below + 1] as Rgb, place - below);
}

export const rampGradient = `linear-gradient(to right,${ramp.map((colour) => css(colour)).join()})`;

export function classColour({ classes }: Palette, index: number): Rgb {
  return classes[index % classColourCount] as Rgb;
}

const resolved = new Map<string, Rgb>();
let sampler: CanvasRenderingContext2D | undefined;

/** A theme may write a colour in any CSS notation; painting it is the one way to read them all. */
function rgbOf(colour: string): Rgb {
  let rgb = resolved.get(colour);
  if (!rgb) {
    sampler ??= document
      .createElement("canvas")
      .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    sampler.canvas.width = sampler.canvas.height = 1;
    sampler.fillStyle = colour;
    sampler.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = sampler.getImageData(0, 0, 1, 1).data;
    rgb = [red, green, blue];
    resolved.set(colour, rgb);
  }
  return rgb;
}

export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const colour = (name: string): Rgb => rgbOf(style.getPropertyValue(`--${name}`));
  return {
    paper: colour("paper"),
    ink: colour("ink"),
    faint: colour("faint"),
    rule: colour("rule"),
    accent: colour("accent"),
    glow: colour("glow"),
    fault: colour("fault"),
    classes: Array.from({ length: classColourCount }, (_, index) => colour(`class-${index + 1}`)),
    font: style.fontFamily,
  };
}

export function isLight(colour: string): boolean {
  const [red, green, blue] = rgbOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}
