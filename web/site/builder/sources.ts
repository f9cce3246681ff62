/** All that goes into a page of one file. */
export interface Sources {
  /** By name, with `base`. */
  parts: Record<string, string>;
  /** The script and the styles of a lesson's page. */
  page: string;
  styles: string;
  licences: string;
}

/** They come as a script, because a page that was opened from a file cannot fetch. */
export function loadSources(): Promise<Sources> {
  const page = globalThis as { plainfitSources?: Sources };
  if (page.plainfitSources) return Promise.resolve(page.plainfitSources);
  return new Promise((resolve, reject) => {
    const onload = (): void => resolve(page.plainfitSources as Sources);
    document.head.append(
      Object.assign(document.createElement("script"), { src: "plainfit-source.js", onload, onerror: reject }),
    );
  });
}

export const scriptOf = ({ parts }: Sources, names: string[]): string =>
  [...new Set([...names, "base"])].map((name) => parts[name]).join("");
