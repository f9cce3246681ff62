/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  counts: `<path class="line" d="M10 26h100M10 46h100M10 66h100M36 8v64"/><path class="c0" d="M42 14h8v7h-8zM42 33h24v7H42zM42 53h16v7H42z"/><path class="c1" d="M78 14h28v7H78zM78 33h10v7H78zM78 53h18v7H78z"/>`,
  pulls: `<path class="line" d="M60 8v64"/><path class="c1" d="M60 12h46v9H60zM60 28h28v9H60z"/><path class="c0" d="M42 44h18v9H42zM18 60h42v9H18z"/>`,
};
