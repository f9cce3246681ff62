/** A page that is one file holds the files that it links to, by their addresses on a site. */
const carried = (): Record<string, string> =>
  (globalThis as { plainfitCarried?: Record<string, string> }).plainfitCarried ?? {};

/** A browser will not open a `data:` address from a link, nor seek in one. */
export async function useCarriedFiles(root: ParentNode): Promise<void> {
  for (const element of root.querySelectorAll("a[href], video, audio")) {
    const attribute = element.matches("a") ? "href" : "src";
    const [address = "", place] = element.getAttribute(attribute)?.split(/(?=#)/) ?? [];
    if (!Object.hasOwn(carried(), address)) continue;
    const file = await (await fetch(carried()[address] ?? "")).blob();
    element.setAttribute(attribute, URL.createObjectURL(file) + (place ?? ""));
    if (element.matches("a")) element.setAttribute("download", decodeURIComponent(address.replace(/.*\//, "")));
  }
}

/** Until its link is pressed, another host hears nothing of the learner. */
export function playOnClick(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLElement>("a.remote");
  const { player = "iframe", source, title } = link?.dataset ?? {};
  // YouTube refuses a frame that cannot say which site it is on, so from a file the link just opens.
  if (!link || event.ctrlKey || event.metaKey || (player === "iframe" && !location.protocol.startsWith("http"))) return;
  event.preventDefault();
  const settings =
    player === "iframe"
      ? { allow: "autoplay; fullscreen; encrypted-media", referrerPolicy: "strict-origin" }
      : { controls: true, autoplay: true, playsInline: true };
  const element = Object.assign(document.createElement(player), settings, {
    className: "player",
    title: title || link.textContent,
    src: source,
  });
  link.replaceWith(element);
  element.focus();
}
