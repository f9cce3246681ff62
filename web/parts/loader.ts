// Runs the parts that tools/parts.ts writes. They are classic scripts, since modules and `fetch` fail on file://.

import { isTooOld, sayTooOld } from "./too-old.ts";

type Exports = Record<string, unknown>;
type Definition = (
  exports: Exports,
  require: (name: string) => Exports,
  load: (name: string) => Promise<Exports>,
) => void;

/** Told to the page whenever a part fails to come. */
export interface MissingPart {
  file: string;
  retry(): void;
  /** It came, but is of another release than the script that asked for it. */
  isOutdated: boolean;
}

/** Parts fit only those of their own `build`. `folder` is where they lie, seen from the script that calls this. */
export function start(build: string, entry: string, folder: string): void {
  const script = document.currentScript as HTMLScriptElement | null;
  // Read now: a relative address means another once the page has moved on without loading.
  const address = script?.src || document.baseURI;
  const { plainfitParts } = globalThis as unknown as { plainfitParts: Record<string, Record<string, Definition>> };
  const definitions = plainfitParts[build] ?? {};
  const running = new Map<string, Exports>();
  const coming = new Map<string, Promise<void>>();
  const tell = (detail: MissingPart): boolean => dispatchEvent(new CustomEvent("plainfit-part", { detail }));

  function require(name: string): Exports {
    const exports = running.get(name) ?? {};
    if (running.has(name)) return exports;
    running.set(name, exports);
    definitions[name]?.(exports, require, load);
    return exports;
  }

  /** The browser may have kept this script from before the site was updated. */
  async function reloadPage(): Promise<void> {
    await fetch(address, { cache: "reload", mode: "no-cors" }).catch(() => undefined);
    location.reload();
  }

  function addScript(name: string, onArrival: () => void): void {
    const file = `parts/${name}.js`;
    const element = Object.assign(document.createElement("script"), {
      nonce: script?.nonce,
      crossOrigin: script?.crossOrigin ?? null,
    });
    element.onload = element.onerror = (event) => {
      element.remove();
      const isOutdated = Object(event).type === "load" && Object.keys(plainfitParts).length > 1;
      if (definitions[name]) onArrival();
      else tell({ file, isOutdated, retry: isOutdated ? reloadPage : () => addScript(name, onArrival) });
    };
    // The query keeps a cache from answering with another release's.
    element.src = new URL(`${folder}${name}.js?${build}`, address).href;
    document.head.append(element);
  }

  /** Never fails: a part that is missing can be asked for again, and its caller goes on once it has come. */
  async function load(name: string): Promise<Exports> {
    if (!definitions[name] && !coming.has(name)) coming.set(name, new Promise((resolve) => addScript(name, resolve)));
    await coming.get(name);
    return require(name);
  }

  if (isTooOld()) sayTooOld();
  else require(entry);
}
