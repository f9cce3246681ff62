import { copyText } from "../../ui/download.ts";

/** Lines are counted from 1. */
function light(program: Element | null | undefined, isLit: (line: number) => boolean): void {
  const listing = program?.querySelector<HTMLElement>(".listing");
  for (const [index, line] of listing?.querySelectorAll(".line").entries() ?? [])
    line.classList.toggle("lit", isLit(index + 1));
  const first = listing?.querySelector<HTMLElement>(".lit");
  if (first) listing?.scrollTo({ top: first.offsetTop - 40 });
}

/** The listing that a note is about: the last one before it. */
function programBefore(note: Element): Element | undefined {
  return [...document.querySelectorAll(".program")].findLast(
    (program) => program.compareDocumentPosition(note) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/** Lets listings be copied, and lights the lines that a note or a widget's step is about. */
export function enlivenListings(): void {
  const onPoint = ({ target, type }: Event): void => {
    const note = (target as Element).closest?.("li, p")?.querySelector<HTMLElement>(".lines");
    if (!note) return;
    const program = programBefore(note);
    const [first = 0, last = 0] = (note.dataset.lines ?? "").split("-").map(Number);
    light(program, (line) => line >= first && line <= last);
    if (type === "click" && target === note) program?.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["pointerover", "focusin", "click"]) document.addEventListener(type, onPoint);

  for (const program of document.querySelectorAll<HTMLElement>(".program")) {
    const steps: Record<string, number[]> = JSON.parse(program.dataset.steps ?? "{}");
    // A heading may have the same id.
    const widget = [...document.querySelectorAll("plainfit-widget")].find(
      ({ id }) => id && id === program.dataset.follows,
    );
    widget?.addEventListener("plainfit-step", (event) => {
      const lines = steps[(event as CustomEvent).detail.code] ?? [];
      light(program, (line) => lines.includes(line));
    });
    const copy = program.querySelector<HTMLElement>(".copy");
    copy?.addEventListener("click", async () => {
      const code = program.querySelector("code") as Element;
      if (await copyText(code.textContent ?? "")) copy.textContent = copy.dataset.done ?? "";
      else getSelection()?.selectAllChildren(code);
    });
  }
}
