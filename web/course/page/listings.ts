import { copyText } from "../../ui/download.ts";

function light(program: Element | null | undefined, lines = "0"): void {
  const [first = 0, last = first] = lines.split(/[-–]/).map(Number);
  const listing = program?.querySelector<HTMLElement>(".listing");
  for (const [index, line] of listing?.querySelectorAll<HTMLElement>(".line").entries() ?? []) {
    line.classList.toggle("lit", index + 1 >= first && index + 1 <= last);
    if (index + 1 === first) listing?.scrollTo({ top: line.offsetTop - 40 });
  }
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
    light(program, note.dataset.lines);
    if (type === "click" && target === note) program?.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["pointerover", "focusin", "click"]) document.addEventListener(type, onPoint);

  for (const program of document.querySelectorAll<HTMLElement>(".program")) {
    const steps: Record<string, string> = JSON.parse(program.dataset.steps ?? "{}");
    document
      .getElementById(program.dataset.follows ?? "")
      ?.addEventListener("plainfit-step", (event) => light(program, steps[(event as CustomEvent).detail.code]));
    const copy = program.querySelector<HTMLElement>(".copy");
    copy?.addEventListener("click", async () => {
      const code = program.querySelector("code") as Element;
      if (await copyText(code.textContent ?? "")) copy.textContent = copy.dataset.done ?? "";
      else getSelection()?.selectAllChildren(code);
    });
  }
}
