import messages from "#generated/too-old.ts";

// This runs before anything else, in browsers that can do little. So it uses nothing of ours.

/** A module with one function that gives a SIMD vector. */
const usingSimd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** Where WebAssembly is switched off, the engine says so itself. */
export const isTooOld = (): boolean =>
  !CSS.supports("container-type", "inline-size") ||
  (typeof WebAssembly === "object" && !WebAssembly.validate(new Uint8Array(usingSimd)));

function addNote(holder: Element): void {
  const code = (holder.closest("[lang]")?.getAttribute("lang") ?? "").toLowerCase().split("-")[0];
  const note = document.createElement("p");
  note.textContent = Object.entries(messages).find(([language]) => language === code)?.[1] ?? messages.en;
  note.dir = "auto";
  note.setAttribute("role", "note");
  note.style.cssText = "padding:8px 12px;border:1px solid;border-radius:6px";
  holder.prepend(note);
  // A page may have kept room for the widget.
  (holder as HTMLElement).style.minHeight = "0";
}

/** Leaves the page's own text and tables as they are, and says why nothing else comes. */
export function sayTooOld(): void {
  const addNotes = (): void => {
    const elements = [...document.querySelectorAll("plainfit-widget, plainfit-exercise")];
    for (const holder of elements.length > 0 ? elements : [document.body]) addNote(holder);
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", addNotes);
  else addNotes();
}
