import temml from "temml";

/** What cannot be read is shown as it is written. */
export function drawFormula(tex: string, element: HTMLElement, displayMode: boolean): void {
  try {
    temml.render(tex, element, { displayMode, throwOnError: true });
  } catch {
    element.textContent = tex;
  }
}

export function faultIn(tex: string): string | undefined {
  try {
    temml.renderToString(tex, { displayMode: true, throwOnError: true });
    return undefined;
  } catch (error) {
    return (error as Error).message.split("\n")[0];
  }
}
