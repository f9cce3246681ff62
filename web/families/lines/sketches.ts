/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  "straight-line": `<path class="line" d="M60 0v80M0 46h120"/><path class="line c1" stroke-width="2.5" d="M8 72L112 4"/><path class="line c0" stroke-dasharray="3 2" d="M60 38h26V21"/>`,
  plane: `<path class="line" d="M20 8v52l38 14 48-16M20 60l46-14 40 12"/><path class="c1" opacity=".35" d="M20 48l38 8 48-34-42-10z"/><path class="line c0" stroke-linecap="round" stroke-width="4" d="M36 44h0M52 36h0M60 48h0M70 24h0M78 34h0M90 22h0"/>`,
  trial: `<path class="line c1" stroke-dasharray="3 3" d="M4 56L116 28M4 78L116 0"/><path class="line c1" stroke-width="2" d="M4 68L116 14"/><path class="line c0" stroke-linecap="round" stroke-width="4" d="M14 66h0M28 62h0M40 48h0M54 46h0M66 34h0M80 32h0M92 18h0M106 16h0"/>`,
  descent: `<path class="line" stroke-width="1.5" d="M12 8Q60 132 108 8"/><path class="line c1" stroke-width="1.5" d="M16 18l15 29 14 17 9 5 6 1"/><path class="line c1" stroke-linecap="round" stroke-width="5" d="M16 18h0M31 47h0M45 64h0M54 69h0M60 70h0"/>`,
};
