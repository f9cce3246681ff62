/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  "next-word": `<path class="c7" d="M10 14h22v7H10zM36 14h30v7H36z"/><text x="78" y="23" font-size="16">?</text><path class="c0" d="M30 34h78v9H30zM30 48h42v9H30zM30 62h18v9H30z"/><path class="c7" d="M10 35h16v7H10zM10 49h16v7H10zM10 63h16v7H10z"/>`,
};
