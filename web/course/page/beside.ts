import { recall, remember } from "./memory.ts";

type Prose = Record<string, { direction: string; blocks: string[]; definitions: string } | undefined>;

const loaded = (): Prose | undefined => (globalThis as { plainfitProse?: Prose }).plainfitProse;

function load(src: string): Promise<unknown> {
  return new Promise((done) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload: done, onerror: done })),
  );
}

/** Shows another language beside the page's own, paragraph by paragraph. */
export function offerSecondLanguage(chooser: HTMLSelectElement, main: Element): void {
  const show = async (): Promise<void> => {
    if (chooser.value && !loaded()) await load(chooser.dataset.prose ?? "");
    const { value: lang } = chooser;
    const prose = loaded()?.[lang];
    for (const old of main.querySelectorAll(".second")) old.remove();
    main.classList.toggle("bilingual", prose !== undefined);
    if (!prose) return;
    // The course's build made this HTML, as it did the page's own.
    const second = (innerHTML: string): Element =>
      Object.assign(document.createElement("div"), { className: "second", lang, dir: prose.direction, innerHTML });
    for (const [index, block] of main.querySelectorAll(".block").entries()) {
      if (prose.blocks[index]) block.append(second(prose.blocks[index]));
    }
    main.append(second(prose.definitions));
  };
  chooser.addEventListener("change", () => {
    remember("beside", { language: chooser.value });
    void show();
  });
  const language = String(recall("beside")?.language);
  if ([...chooser.options].some(({ value }) => value === language)) chooser.value = language;
  void show();
}
