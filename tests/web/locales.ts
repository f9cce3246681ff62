import { readdirSync, readFileSync } from "node:fs";

export const filesOf = (language) => readdirSync(`web/i18n/locales/${language}`);

export const messagesOf = (language, file) => JSON.parse(readFileSync(`web/i18n/locales/${language}/${file}`, "utf8"));

export const english = Object.assign({}, ...filesOf("en").map((file) => messagesOf("en", file)));
