/** Pictures are laid out in pixels for type of this size, and grow with the type. */
const usualType = 15;

export const typeScaleOf = (element: Element): number =>
  Number.parseFloat(getComputedStyle(element).fontSize) / usualType;

/** So many of those pixels, as a CSS length. */
export const scaled = (pixels: number): string => `calc(${pixels} * var(--pixel))`;
