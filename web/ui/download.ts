export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Lets the user pick files. */
export function pickFiles(accept: string, take: (files: File[]) => void, multiple = false): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}

/** False where the browser does not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Words in any script, with nothing that a file system refuses. */
export const fileNameFrom = (words: string): string =>
  words
    .match(/[\p{L}\p{N}\p{M}]+/gu)
    ?.join("-")
    .slice(0, 60) || "plainfit";
