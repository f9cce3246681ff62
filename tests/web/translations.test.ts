import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { messageFiles } from "../../tools/messages.ts";
import { messagesIn } from "../../web/i18n/catalogues.ts";
import { languageCodes, languages } from "../../web/i18n/languages.ts";
import { packFaults } from "../../web/i18n/pack-faults.ts";
import { messagesOf } from "./locales.ts";

const [literal, select, plural, pound] = [0, 5, 6, 7];

function elementsOf(source) {
  const within = (elements) =>
    elements.flatMap((element) => [
      element,
      ...Object.values(element.options ?? {}).flatMap(({ value }) => within(value)),
    ]);
  return within(new IntlMessageFormat(source, "en", undefined, { ignoreTag: true }).getAst());
}

/** The arguments that a message uses, and the branches of each select. */
function needsOf(source) {
  const needs = elementsOf(source)
    .filter(({ type }) => type !== literal && type !== pound)
    .map(({ type, value, options }) => (type === select ? `${value}: ${Object.keys(options).sort()}` : value));
  return [...new Set(needs)].sort();
}

const textOf = (source) =>
  elementsOf(source)
    .filter(({ type }) => type === literal)
    .map(({ value }) => value)
    .join(" ");

describe.each(languageCodes.filter((code) => code !== "en"))("language %s", (language) => {
  describe.each(messageFiles("en"))("%s", (file) => {
    const [english, own] = ["en", language].map((code) =>
      JSON.parse(readFileSync(file.replace("locales/en", `locales/${code}`), "utf8")),
    );
    const pairs = () => Object.entries(own).filter(([key]) => key in english);

    test("has the same messages as English", () => {
      expect(Object.keys(own).sort()).toEqual(Object.keys(english).sort());
    });

    test("uses the same arguments as English", () => {
      for (const [key, source] of pairs()) expect(needsOf(source), key).toEqual(needsOf(english[key]));
    });

    test("leaves no sentence in English", () => {
      const copied = pairs().filter(
        ([key, source]) => source === english[key] && /([a-z]{2,} ){4}/.test(textOf(source)),
      );
      expect(copied.map(([key]) => key)).toEqual([]);
    });

    test("has no plural form that the language lacks, and no direction marks of its own", () => {
      const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
      for (const [key, source] of pairs()) {
        const forms = elementsOf(source).flatMap(({ type, options }) => (type === plural ? Object.keys(options) : []));
        expect(
          forms.filter((form) => !form.startsWith("=") && !pluralCategories.includes(form)),
          key,
        ).toEqual([]);
        expect(source, key).not.toMatch(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/);
        if (languages[language].direction === "rtl") expect(textOf(source), key).not.toMatch(/\?/);
      }
    });
  });
});

describe.each(languageCodes)("the messages in %s", (language) => {
  test("are all loaded, and would pass as a pack", () => {
    expect(messagesIn(language)).toEqual(messagesOf(language));
    expect(packFaults({ messages: messagesOf(language) })).toEqual([]);
  });
});
