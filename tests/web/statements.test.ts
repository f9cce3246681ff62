import { expect, test } from "vitest";
import { readStatements, written } from "../../web/families/concepts/statements.ts";
import { Words } from "../../web/i18n/words.ts";

const english = new Words({ language: "en" });
const both = [
  ["part", "?x", "left leg"],
  ["is light", "?x"],
];

test.each([
  "part(?x, left leg), is light(?x)",
  " part ( ?x ,left  leg );is light(?x).",
  "part(?x, left leg)\r\nis light(?x)\n",
  "part(\u061fx\u060c left leg)\u060c is light(\u061fx)",
  "part\uff08?x\uff0cleft leg\uff09, is light(?x),",
])("statements are read as people type them: %j", (text) => expect(readStatements(english, text, [])).toEqual(both));

test.each(["part(?x", "part(?x))", "a(b) c(d)", "part(?x,)", "(a)", "?x(a)", "a(b(c))"])(
  "%j is refused, and no part of it is taken",
  (text) => expect(readStatements(english, text, [])).toBeUndefined(),
);

test("a statement that is shown in another language reads back as itself", () => {
  const experiment = { table: { columns: [], rows: [] }, wording: { ar: { part: "جزء", "left leg": "الساق اليسرى" } } };
  const arabic = new Words({ language: "ar", experiment });
  const shown = both.map((atom) => written(arabic, atom)).join(", ");
  expect(shown).toContain("جزء");
  expect(readStatements(arabic, shown, both.flat())).toEqual(both);
});
