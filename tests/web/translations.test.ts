import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { messageIn } from "../../web/i18n/catalogues.ts";
import { fillMessage } from "../../web/i18n/fill-message.ts";
import { languageCodes, languages } from "../../web/i18n/languages.ts";
import { filesOf, messagesOf } from "./locales.ts";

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
  describe.each(filesOf("en"))("%s", (file) => {
    const english = messagesOf("en", file);
    const pairs = () => Object.entries(messagesOf(language, file)).filter(([key]) => key in english);

    test("has the same messages as English", () => {
      expect(Object.keys(messagesOf(language, file)).sort()).toEqual(Object.keys(english).sort());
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

describe.each(languageCodes)("the packed messages in %s", (language) => {
  const written = filesOf(language)
    .filter((file) => file !== "site.json")
    .flatMap((file) => Object.entries(messagesOf(language, file)));

  test("come back as they were written", () => {
    expect(written.map(([key]) => [key, messageIn(language, key)])).toEqual(written);
  });

  test("are filled in as FormatJS fills them", () => {
    for (const [key, source] of written) {
      for (const count of [0, 1, 2, 3, 11, 100]) {
        const args = {};
        for (const { type, value, options } of elementsOf(source)) {
          if (type === select) args[value] = Object.keys(options)[count % Object.keys(options).length];
          else if (type === plural) args[value] = count;
          else if (type !== literal && type !== pound) args[value] ??= `<${value}>`;
        }
        const theirs = new IntlMessageFormat(source, [`${language}-u-nu-latn`, "en"], undefined, { ignoreTag: true });
        expect(fillMessage(source, args, language, (argument) => [argument]).join(""), key).toBe(theirs.format(args));
      }
    }
  });
});
