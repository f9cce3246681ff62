import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { languageCodes } from "../../web/i18n/languages.ts";
import { lookOf } from "../../web/i18n/look-alikes.ts";
import { readNumber } from "../../web/i18n/read-number.ts";
import { Words } from "../../web/i18n/words.ts";
import { toPlaces } from "../../web/i18n/write-number.ts";
import { seeded } from "./helpers.ts";

test.each([
  ["2,7", 2.7],
  ["2.7", 2.7],
  ["٢٫٧", 2.7],
  ["۲٫۷", 2.7],
  ["−2", -2],
  ["\u200f-١٥.٢٥", -15.25],
  [".5", 0.5],
  ["1e-3", 0.001],
  ["1,234.5", 1234.5],
  ["1.234,5", 1234.5],
  ["1 234 567", 1234567],
  ["۱٬۲۳۴", 1234],
  ["0,500", 0.5],
  ["1,500,000", 1500000],
])("%s is read as %d", (text, value) => expect(readNumber(text)).toEqual({ kind: "number", value }));

test.each(["abc", "1,2,3", "12,34.5", "1..2", "-", "1e999", "0x10", "Infinity", "3 4"])("%s is no number", (text) =>
  expect(readNumber(text).kind).toBe("text"),
);

test("what could be two numbers gets a question, and nothing is not zero", () => {
  expect(readNumber("1,500")).toMatchObject({ kind: "ambiguous", values: [1.5, 1500] });
  expect(readNumber("۲/۷")).toMatchObject({ kind: "ambiguous", values: [2.7, 2 / 7] });
  expect(readNumber(" ").kind).toBe("empty");
});

test("small, negative and half-way numbers are written as a teacher would", () => {
  const words = new Words({ language: "en" });
  expect([words.number(0.000007), words.fixed(-0.01, 1), words.fixed(1.005, 2), words.percent(199 / 200)]).toEqual([
    "0.000007",
    "0.0",
    "1.01",
    "99.50%",
  ]);
  expect(new Words({ language: "ckb" }).number(-15.25)).toBe("\u2066−١٥٫٢٥\u2069");
  expect(new Words({ language: "bg" }).number(2.5)).toBe("2,5");
});

describe.each(languageCodes)("in %s", (language) => {
  const words = new Words({ language });
  const doubles = fc.oneof(
    fc.double({ min: -1e50, max: 1e50, noNaN: true }),
    fc.integer().map((whole) => whole / 1000),
  );

  test("a cell reads back exactly", () => {
    fc.assert(
      fc.property(doubles, (value) => words.read(words.text(value)).value === value),
      seeded,
    );
  });

  test("a rounded number reads back as what it shows", () => {
    const check = (value) => {
      const { value: read } = words.read(words.number(value));
      expect(Math.abs(read - value)).toBeLessThanOrEqual(Math.abs(value) * 0.005 + 1e-320);
      expect(words.read(words.number(read)).value).toBe(read);
    };
    fc.assert(fc.property(doubles, check), seeded);
  });
});

test("labels that look alike are one, and no others", () => {
  expect(lookOf("كتاب\u200f ي")).toBe(lookOf("کتـاب ی"));
  expect(lookOf("هه\u200cڵه\u200c")).toBe(lookOf("هەڵە"));
  expect(lookOf("شیر")).not.toBe(lookOf("شێر"));
  expect(lookOf("мои")).not.toBe(lookOf("мой"));
});

test("numbers are rounded as Intl.NumberFormat rounds them", () => {
  const decimals = fc
    .tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: -14, max: 20 }))
    .map(([digits, power]) => Number(`${digits}5e${power}`));
  const agrees = (value, places) => {
    const theirs = value.toLocaleString("en", {
      useGrouping: false,
      minimumFractionDigits: places,
      maximumFractionDigits: places,
      signDisplay: "negative",
    });
    expect(toPlaces(value, places)).toBe(theirs);
  };
  fc.assert(fc.property(decimals, fc.nat(14), agrees), seeded);
  expect([toPlaces(1.005, 2), toPlaces(2.6749999999999994, 2), toPlaces(-0.004, 2)]).toEqual(["1.01", "2.68", "0.00"]);
});
