import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { lookOf } from "../../web/i18n/look-alikes.ts";
import { Words } from "../../web/i18n/words.ts";
import { toCsv } from "../../web/table/export-csv.ts";
import { readTable } from "../../web/table/import/read-table.ts";
import { fixture, plainfit, scratchFile, seeded } from "./helpers.ts";

const read = (source, choices = {}, language = "en") => readTable(source, choices, new Words({ language }));
const bytesOf = (name) => new Uint8Array(readFileSync(`tests/fixtures/tables/${name}`));
const { tables, files } = fixture("tables/expected.json");

test.each(Object.entries(files))("%s", async (name, want) => {
  if (want.encoding) expect((await read(bytesOf(name))).inquiry.faults).toMatchObject([{ question: "encoding" }]);
  const reading = read(bytesOf(name), { encoding: want.encoding }, want.pageLanguage);
  if (want.cause === "no-rows") return expect(reading).rejects.toThrow("problem.no-rows");
  const { table, inquiry } = await reading;
  if (!want.table) {
    const { line, column } = want.mustName;
    return expect(inquiry.faults[0].args).toMatchObject({
      ...(line && { line }),
      ...(column && { column: { column } }),
    });
  }
  expect(inquiry.faults).toEqual([]);
  expect(table.rows.map((row) => row.filter((_, column) => column !== want.labelColumn))).toEqual(tables[want.table]);
  if (want.header) expect(table.columns.map((column) => column.name)).toEqual(want.header);
  if (want.classOfRow) expect(new Set(table.rows.map((row) => row[want.labelColumn])).size).toBe(2);
});

test.each([
  ["w\tn\n1,500\t1\n2,250\t2", "decimal", "point", [1500, 2250]],
  ["w\tn\n1,500\t1\n2,250\t2", "decimal", "comma", [1.5, 2.25]],
  ["w;n\n1/2;1\n3/4;2", "slash", "fraction", [0.5, 0.75]],
  ["day,n\n01/02/2024,1\n03/04/2024,2", "dates", "month-first", ["2024-01-02", "2024-03-04"]],
  ["w,n\nNA,1\n3,2", "missing", "fill", [null, 3]],
  ["who,a,b\nx,1,2\ny,2,5\nz,4,1\nall,7,8", "totals", "drop", ["x", "y", "z"]],
  ["land,2020,2021\nx,1,2\ny,2,5", "header", "yes", ["x", "y"]],
  ["rooms,n\n1,1\n2,2\n3+,5", "labels", ["rooms"], ["1", "2", "3+"]],
])("%j asks about %s, and takes the answer %s", async (text, question, answer, firstColumn) => {
  expect((await read(text)).inquiry.faults).toMatchObject([{ question }]);
  const { table, inquiry } = await read(text, { [question]: answer });
  expect([inquiry.faults, table.rows.map(([cell]) => cell)]).toEqual([[], firstColumn]);
});

test.each([
  ["day,n\n01/02/2024,1\n25/02/2024,2", ["2024-02-01", "2024-02-25"], "notice.date-column"],
  ["ден;n\n3.5.2025 г.;1\n4.5.2025 г.;2", ["2025-05-03", "2025-05-04"], "notice.date-column"],
  ["price;n\n€ 1.250,50;1\n€ 3;2", [1250.5, 3], "notice.unit-dropped"],
  ["a,a\n1,2\n3,4", [1, 3], "notice.column-renamed"],
  ["Orders, 2024\n\nkm,kg\n1,2\n3,4", [1, 3], "notice.title-skipped"],
  ["1   2.5\n3  4.5", [1, 3], "notice.no-header"],
  ["kind,n\nYes,1\nyes,2", ["Yes", "yes"], "notice.labels-differ-in-case"],
])("%j is read, and what was done is said", async (text, firstColumn, notice) => {
  const { table, inquiry } = await read(text);
  expect([inquiry.faults, table.rows.map(([cell]) => cell)]).toEqual([[], firstColumn]);
  expect(inquiry.notices.map(({ code }) => code)).toContain(notice);
});

test("a broken line loses no cell, and the lines after it are read", async () => {
  const { table, inquiry } = await read('a,b\n1,2\n"3,4\n5,6,7\n8\n9,10\n11,12');
  expect(inquiry.faults.map(({ args }) => args.line)).toEqual([3, 4, 5]);
  expect(table.rows).toEqual([
    [1, 2],
    ['"3', 4],
    [5, "6 | 7"],
    [8, "…"],
    [9, 10],
    [11, 12],
  ]);
});

function changedWorkbook(change) {
  const parts = unzipSync(bytesOf("title-offset.xlsx"));
  change(parts);
  return zipSync(parts, { level: 1 });
}

const sheetWith = (rows) =>
  strToU8(
    `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>${rows}</sheetData></worksheet>`,
  );

test("a workbook with two filled sheets asks which", async () => {
  const workbook = changedWorkbook((parts) => {
    parts["xl/worksheets/sheet2.xml"] = sheetWith('<row r="1"><c r="A1"><v>7</v></c></row>');
  });
  const { inquiry } = await read(workbook);
  expect(inquiry.faults).toMatchObject([{ question: "sheet" }]);
  expect((await read(workbook, { sheet: inquiry.sheets[1] })).table.rows).toEqual([[7]]);
});

test.each([
  ["rows", () => `a\n${"1\n".repeat(502_000)}`],
  ["columns", () => `${"1,".repeat(500)}1\n`.repeat(3)],
  ["cells", () => `${"1,".repeat(400)}1\n`.repeat(13_000)],
  ["bytes", () => new Uint8Array(65 * 2 ** 20)],
  ["bytes", () => changedWorkbook((parts) => Object.assign(parts, { "xl/big.xml": new Uint8Array(65 * 2 ** 20) }))],
  [
    "rows",
    () =>
      changedWorkbook((parts) =>
        Object.assign(parts, {
          "xl/worksheets/sheet2.xml": sheetWith('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        }),
      ),
  ],
])("too many %s are refused", (what, source) => expect(read(source())).rejects.toThrow(`problem.too-many-${what}`));

test.each(["en", "nl"])("in %s, a table that is exported and read again is the same", async (language) => {
  const number = fc
    .oneof(
      fc.double({ min: -1e50, max: 1e50, noNaN: true }),
      fc.integer({ min: -9e5, max: 9e5 }).map((whole) => whole / 1000),
    )
    .map((value) => value + 0);
  const tricky = fc.constantFrom(
    "=1+1",
    "-5",
    "007",
    "1,5",
    "NA",
    "'=x",
    "'s",
    "a;b",
    '"q"',
    "two\nlines",
    "1/2",
    "2024-01-02",
    "5 kg",
    "@a",
    " indented",
    "ههڵە",
  );
  const label = fc.oneof(
    tricky,
    fc.string({ minLength: 1 }).filter((text) => lookOf(text) === text),
  );
  const rows = fc.array(fc.tuple(number, label, fc.option(number)), { minLength: 1, maxLength: 12 });
  const check = async (cells) => {
    const csv = toCsv([["x", "=name", "y"], ...cells], language === "nl" ? "," : ".");
    expect(csv).not.toMatch(/^\ufeff?"?[=+@]|[,;]"[=+@]\w/m);
    const { table, inquiry } = await read(strToU8(csv), { missing: "leave-out", totals: "keep" }, language);
    expect([inquiry.faults, table.columns[1].name, table.rows]).toEqual([[], "=name", cells]);
  };
  await fc.assert(fc.asyncProperty(rows, check), seeded);
});

test("the command names the option that answers a question, and runs on a file's rows", () => {
  const [problem] = plainfit("table", "tests/fixtures/tables/missing-cell.csv").json.problems;
  expect(problem).toMatchObject({
    line: 9,
    column: "kg",
    message: expect.stringContaining("--missing leave-out|fill"),
  });
  const { table: _, ...settings } = fixture("cases/knn-delivery.json").experiment;
  const { json } = plainfit(
    "run",
    scratchFile("e.json", JSON.stringify(settings)),
    "--table",
    "tests/fixtures/tables/paste-tab.tsv",
  );
  expect(json.neighbours[0]).toEqual([4, 7, 3]);
});
