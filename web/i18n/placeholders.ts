// A translation has the English message's placeholders, mostly in the same order. So each is packed as one control
// character, which says how many of those not yet used to skip.

const placeholder = /\{\w+(?:\}|, (?:plural|select), )/g;
const [firstCode, codeCount] = [0x0e, 16];

export function withoutPlaceholders(translation: string, english: string): string {
  const unused: string[] = english.match(placeholder) ?? [];
  return translation.replace(placeholder, (found) => {
    const place = unused.indexOf(found);
    if (place < 0 || place >= codeCount) return found;
    unused.splice(place, 1);
    return String.fromCharCode(firstCode + place);
  });
}

export function withPlaceholders(packed: string, english: string): string {
  const unused: string[] = english.match(placeholder) ?? [];
  return packed.replace(/\p{Cc}/gu, (code) => unused.splice(code.charCodeAt(0) - firstCode, 1).join());
}
