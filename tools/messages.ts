import { readdirSync, readFileSync } from "node:fs";

export type Messages = Record<string, string>;

/** A family keeps these among its own messages, but only the site and the command show them. */
const siteGroups = /^(example|shelf|sample|ask|slip)\./;

/** The common files, and then each family's. */
export function messageFiles(language: string): string[] {
  const common = `web/i18n/locales/${language}`;
  const families = readdirSync("web/families", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [
    ...readdirSync(common).map((file) => `${common}/${file}`),
    ...families.map(({ name }) => `web/families/${name}/locales/${language}.json`),
  ];
}

export function readMessages(language: string): { page: Messages; site: Messages } {
  const [page, site]: [Messages, Messages] = [{}, {}];
  for (const file of messageFiles(language)) {
    for (const [key, text] of Object.entries<string>(JSON.parse(readFileSync(file, "utf8")))) {
      if (key in page || key in site) throw new Error(`${file} repeats the message ${key}`);
      (file.endsWith("/site.json") || siteGroups.test(key) ? site : page)[key] = text;
    }
  }
  return { page, site };
}
