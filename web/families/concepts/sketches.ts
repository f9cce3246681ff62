/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  animals: `<path class="line" d="M60 14L24 40M60 14v26M60 14l36 26M24 40L14 66M24 40l10 26M60 40L50 66M60 40l10 26M96 40L86 66M96 40l10 26"/><path class="c7" d="M50 8h20v12H50z"/><path class="c0" d="M15 34h18v12H15zM9 62h10v10H9zM29 62h10v10H29z"/><path class="c1" d="M51 34h18v12H51zM45 62h10v10H45zM65 62h10v10H65z"/><path class="c2" d="M87 34h18v12H87zM81 62h10v10H81zM101 62h10v10h-10z"/>`,
  proof: `<path class="c1" d="M34 18h42v36a12 12 0 01-12 12H46a12 12 0 01-12-12z"/><path class="line c1" stroke-width="5" d="M76 28h6a10 10 0 010 22h-6"/><path class="line" d="M20 68h80"/>`,
  lattice: `<path class="line" d="M60 16L30 40 60 64 90 40zM60 16v48"/><path class="c1" d="M44 8h32v12H44z"/><path class="c0" d="M44 60h32v12H44z"/><path class="c7" d="M16 34h24v12H16zM48 34h24v12H48zM80 34h24v12H80z"/>`,
  bits: `<text x="60" y="38" font-size="24">1##0</text><text x="60" y="62" font-size="11">1000 1010 1110</text>`,
  blocks: `<path class="c4" d="M36 36h12v36H36zM72 36h12v36H72z"/><path class="c5" d="M30 35L60 10l30 25z"/><path class="line" d="M14 72h92"/>`,
};
