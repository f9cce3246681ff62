/** Not a text field, which would call up a phone's keyboard. */
const stops = 'button:enabled:not([tabindex="-1"]), select:enabled:not([tabindex="-1"]), summary, .surface[tabindex]';

/** Draws. If that takes away the button or list that has the focus, the nearest one that is left gets it. */
export function keepingFocus(root: Node, draw: () => void): void {
  const owner = root.getRootNode() as Partial<ShadowRoot>;
  const focused = owner.activeElement;
  const ancestors: Element[] = [];
  // The grid moves the focus among its own cells.
  if (focused?.matches(":is(button, select):not([data-spot])"))
    for (let above = focused.parentElement; above; above = above.parentElement) ancestors.push(above);
  draw();
  if (ancestors.length === 0 || (owner.activeElement && !owner.activeElement.matches(":disabled"))) return;
  const candidates = [
    focused,
    ...ancestors.flatMap((above) => (above.isConnected ? [...above.querySelectorAll(stops)] : [])),
  ];
  const next = candidates.find((each) => each?.isConnected && each.matches(stops) && each.getClientRects().length > 0);
  const holder = (next ?? ancestors.at(-1)) as HTMLElement;
  // With nothing left to press, the element itself keeps the place from which Tab goes on.
  if (!next) {
    holder.tabIndex = -1;
    holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  }
  holder.focus({ preventScroll: true });
}
