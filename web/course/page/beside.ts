import { useCarriedFiles } from "./media.ts";
import { recall, remember } from "./memory.ts";

type Prose = Record<
  string,
  { direction: string; blocks: string[]; questions: (object | null)[]; definitions: string } | undefined
>;

const loaded = (): Prose | undefined => (globalThis as { plainfitProse?: Prose }).plainfitProse;

function load(src: string): Promise<unknown> {
  return new Promise((done) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload: done, onerror: done })),
  );
}

function joined(own: unknown, other: unknown): unknown {
  if (typeof own !== "object" || own === null) return own ?? other;
  const all = structuredClone(own) as Record<string, unknown>;
  for (const [key, part] of Object.entries(other ?? {})) all[key] = joined(all[key], part);
  return all;
}

/** A page has its exercises in its own language alone. More words make no other question, so the work on it stays. */
function addWords(element: Element, question: object): void {
  const script = element.querySelector("script");
  if (script) script.textContent = JSON.stringify(joined(JSON.parse(script.textContent ?? ""), question));
}

/** Shows another language beside the page's own, paragraph by paragraph. */
export function offerSecondLanguage(chooser: HTMLSelectElement, main: Element): void {
  const show = async (): Promise<void> => {
    if (chooser.value && !loaded()) await load(chooser.dataset.prose ?? "");
    const { value: lang } = chooser;
    const prose = loaded()?.[lang];
    for (const old of main.querySelectorAll(".second")) old.remove();
    main.classList.toggle("bilingual", prose !== undefined);
    main.setAttribute("data-beside", prose ? lang : "");
    if (!prose) return;
    // The course's build made this HTML, as it did the page's own.
    const second = (innerHTML: string): Element =>
      Object.assign(document.createElement("div"), { className: "second", lang, dir: prose.direction, innerHTML });
    for (const block of main.querySelectorAll<HTMLElement>(".block[data-twin]")) {
      const index = Number(block.dataset.twin);
      if (prose.blocks[index]) block.append(second(prose.blocks[index]));
      const element = block.querySelector("plainfit-exercise");
      if (element && prose.questions[index]) addWords(element, prose.questions[index]);
    }
    main.append(second(prose.definitions));
    await useCarriedFiles(main);
  };
  chooser.addEventListener("change", () => {
    remember("beside", { language: chooser.value });
    void show();
  });
  const language = String(recall("beside")?.language);
  if ([...chooser.options].some(({ value }) => value === language)) chooser.value = language;
  void show();
}
