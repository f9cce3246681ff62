import { recall, remember } from "./memory.ts";

/** In a worksheet, which has all its languages in one page. Its widgets follow the page's `lang` by themselves. */
export function offerLanguageSwitch(): void {
  const chooser = document.querySelector<HTMLSelectElement>("select.language");
  if (!chooser) return;
  const show = (): void => {
    const { lang, dir, dataset } = chooser.selectedOptions[0] as HTMLOptionElement;
    Object.assign(document.documentElement, { lang, dir });
    document.title = dataset.title ?? "";
    for (const text of document.querySelectorAll<HTMLElement>("[data-shown-in]"))
      text.hidden = text.dataset.shownIn !== lang;
  };
  chooser.addEventListener("change", () => {
    remember("language", { language: chooser.value });
    show();
  });
  const language = String(recall("language")?.language);
  if ([...chooser.options].some(({ value }) => value === language)) chooser.value = language;
  show();
}
