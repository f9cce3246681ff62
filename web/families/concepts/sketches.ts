/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  lattice: `<path class="line" d="M60 16L30 40 60 64 90 40zM60 16v48"/><path class="c1" d="M44 8h32v12H44z"/><path class="c0" d="M44 60h32v12H44z"/><path class="c7" d="M16 34h24v12H16zM48 34h24v12H48zM80 34h24v12H80z"/>`,
  bits: `<text x="60" y="38" font-size="24">1##0</text><text x="60" y="62" font-size="11">1000 1010 1110</text>`,
  blocks: `<path class="c4" d="M36 36h12v36H36zM72 36h12v36H72z"/><path class="c5" d="M30 35L60 10l30 25z"/><path class="line" d="M14 72h92"/>`,
};
