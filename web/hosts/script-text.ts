/** All ASCII, which survives any charset that a host page declares. */
export const inAscii = (script: string): string =>
  script
    // In a name, a letter beyond U+FFFF cannot be written as two halves.
    .replace(/(?<=[{,])[\u{10000}-\u{10ffff}](?=:)/gu, (letter) => `"${letter}"`)
    .replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const inComment = (text: string): string => inAscii(`/*!\n${text.replaceAll("*/", "* /")}\n*/\n`);
