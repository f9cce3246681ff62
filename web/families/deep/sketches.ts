/** A small picture, with "#" for each pixel that is set. */
function pixels(lines: string, left: number, top: number, colour: number): string {
  const squares = lines
    .split(" ")
    .flatMap((line, y) => [...line].map((sign, x) => (sign === "#" ? `M${left + 7 * x} ${top + 7 * y}h6v6h-6z` : "")));
  return `<path class="c${colour}" d="${squares.join("")}"/>`;
}

const [three, seven, zero] = [
  "###. ...# ...# .##. ...# ...# ###.",
  "#### ...# ..#. ..#. .#.. .#.. .#..",
  ".##. #..# #..# #..# #..# #..# .##.",
];
const [latin, cyrillic, arabic] = [
  ".##. #..# #..# #### #..# #..# #..#",
  "#### #... #... ###. #..# #..# ###.",
  ".... .... #..# #..# #### .... .#..",
];
const inLine = (...glyphs: string[]): string =>
  glyphs.map((glyph, place) => pixels(glyph, 8 + 38 * place, 15, place)).join("");
const filter = `<path class="line c1" stroke-width="2" d="M20 13h23v23H20zM43 24h28"/>${pixels("#.# ##. .##", 76, 14, 1)}`;
const arcs = `<path class="c7" d="M8 54h16v8H8zM52 54h16v8H52zM74 54h16v8H74z"/><path class="c0" d="M30 54h16v8H30zM96 54h16v8H96z"/>
<path class="line c0" stroke-width="4" d="M104 50Q71 -4 38 50"/><path class="line" d="M104 50Q82 22 60 50M104 50Q93 38 82 50"/>`;

/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  digits: pixels(three, 15, 15, 0) + filter,
  letters: pixels(latin, 15, 15, 0) + filter,
  "your-drawings": `<path class="line" d="M30 10h60v60H30z"/><path class="line c0" stroke-width="5" stroke-linecap="round" d="M44 30q14-18 26-4T46 58h30"/>`,
  "three-scripts": inLine(arabic, cyrillic, latin),
  "shifted-letters": pixels(latin, 22, 5, 7) + pixels(latin, 68, 26, 0),
  "digit-weights": pixels(zero, 24, 15, 0) + pixels(". .# .## .## .## .#", 24, 15, 1) + pixels(seven, 68, 15, 0),
  "digit-groups": inLine(zero, three, seven),
  "digit-components":
    pixels(zero, 12, 15, 0) +
    pixels(seven, 80, 15, 1) +
    `<path class="line" stroke-width="2" d="M46 40h28m-5-5 5 5-5 5"/>`,
  attention: arcs,
};
