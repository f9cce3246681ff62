import { codeOf } from "../checking/packs.ts";
import { messagesIn } from "../i18n/catalogues.ts";
import { ownLanguageFor } from "../i18n/languages.ts";
import { joinedPack } from "../i18n/packs.ts";
import type { Command } from "./command.ts";

/** A pack with every message: from `--pack` where that has it, and otherwise in English, or in our own translation. */
export const languageCommand: Command = {
  options: {},
  async run(tag) {
    const code = codeOf(tag);
    const pack = joinedPack(code);
    const own = messagesIn(ownLanguageFor(code));
    const keys = Object.keys(own).sort();
    return { ...pack, messages: { ...Object.fromEntries(keys.map((key) => [key, own[key]])), ...pack.messages } };
  },
};
