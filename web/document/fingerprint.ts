/** FNV-1a, twice. It only has to tell versions of a document apart. */
export function fingerprint(data: unknown): string {
  const text = JSON.stringify(data) ?? "";
  let [first, second] = [0x811c9dc5, text.length];
  for (let place = 0; place < text.length; place++) {
    first = Math.imul(first ^ text.charCodeAt(place), 0x01000193);
    second = Math.imul(second ^ first, 0x01000193) ^ (second >>> 15);
  }
  return [first, second].map((part) => (part >>> 0).toString(36)).join("-");
}
