/** For the gallery. The classes are those of gallery/thumbnail.ts. */
export const sketches = {
  pulls: `<path class="line" d="M60 8v64"/><path class="c1" d="M60 12h46v9H60zM60 28h28v9H60z"/><path class="c0" d="M42 44h18v9H42zM18 60h42v9H18z"/>`,
};
