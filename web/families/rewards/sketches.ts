/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  world: `<path class="line" d="M15 10h90v60H15zM15 25h90M15 40h90M15 55h90M30 10v60M45 10v60M60 10v60M75 10v60M90 10v60"/><path class="c7" d="M30 25h30v15H45v15H30zM75 10h15v30H75z"/><path class="c2" d="M90 10h15v15H90z"/><path class="c1" d="M60 55h15v15H60z"/><path class="line c4" stroke-width="4" d="M22 62h30V47h45V24"/>`,
  game: `<path class="line" d="M49 8v64M71 8v64M28 29h64M28 51h64"/><path class="line c0" stroke-width="3" d="M32 12l12 12m0-12L32 24M54 34l12 12m0-12L54 46"/><circle class="line c1" stroke-width="3" cx="82" cy="62" r="6"/><circle class="line c1" stroke-width="3" cx="82" cy="18" r="6"/>`,
  vacuum: `<path class="line" d="M15 13h90v54H15zM15 31h90M15 49h90M33 13v54M51 13v54M69 13v54M87 13v54"/><path class="c7" d="M69 13h18v18H69zM33 31h18v18H33z"/><path class="line c6" stroke-linecap="round" stroke-width="3" d="M21 19h0M27 23h0M22 26h0M93 19h0M99 23h0M94 26h0M75 55h0M81 59h0M76 62h0"/><circle class="c0" cx="24" cy="58" r="6"/>`,
};
