import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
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
  ["rooms,n\n1,1\n2,2\nmany,5", "labels", ["rooms"], ["1", "2", "many"]],
  ["age,n\n31,1\n999,2\n45,5\n28,3", "placeholders", "keep", [31, 999, 45, 28]],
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

const columnOf = ({ columns, rows }, name) => rows.map((row) => row[columns.findIndex((each) => each.name === name)]);

test.each([
  ["gaps among labels", "a,n\nf,1\nNA,2\n?,3\nnan,4\nm,5\nNone,6", ["f", null, null, null, "m", "None"]],
  ["NA among regions", "a,n\nEU,1\nNA,2\nAS,3", ["EU", "NA", "AS"]],
  ["an open-ended count", "a,n\n0,1\n1,2\n2,3\n3+,4", ["0", "1", "2", "3+"]],
  ["tickets", "a,n\n1023,1\nPC 17,2\n5590,3\nA/5 21,4\n7712,5", ["1023", "PC 17", "5590", "A/5 21", "7712"]],
  ["ordinals", "a,n\n1st,1\n2nd,2\n3rd,3", ["1st", "2nd", "3rd"]],
  ["leading zeros", "a,n\n01234,1\n90210,2", ["01234", "90210"]],
  ["R's write.table", '"a" "b"\n"1" 1.5 "x y"\n"2" 2.5 "z"', [1.5, 2.5]],
  ["Orange's header", "a\tb\nc\td\n\tclass\n1.5\tx\n2.5\ty", [1.5, 2.5]],
  ["spaces with a tab", 'a b c\n18.0   8\t"ford torino"\n15.5   6\t"amc rebel"\n16.0   4\t"fiat"', [18, 15.5, 16]],
  ["single quotes", "'a','b'\n'x, y','3'\n'z','4'", ["x, y", "z"]],
  ["comments", "# by the school\n# cm, kg, years\na,b\n1,2\n# ill\n3,4", [1, 3]],
  ["names in a comment", "# a b\n1.5 2\n3.5 4", [1.5, 3.5]],
  ["colours", "a,n\n#ff0000,1\n#00ff00,2", ["#ff0000", "#00ff00"]],
  ["a line of units", "a,b\nm2,kg\n54,2\n88,3\n90,1", [54, 88, 90]],
  ["a source at the foot", "a,b\nx,2\ny,3\nz,1\nSource: the town hall,", ["x", "y", "z"]],
  ["a spreadsheet's errors", "a,n\n1.5,1\n#DIV/0!,2\n#WAARDE!,3\n2,4", [1.5, null, null, 2]],
  ["a loss in brackets", "a,n\n$3.50,1\n($4.25),2", [3.5, -4.25]],
  ["percentages beside fractions", "a,n\n80%,1\n0.45,2\n12.5%,3", [0.8, 0.45, 0.125]],
  ["percentages alone", "a,n\n80%,1\n45%,2", [80, 45]],
  ["−999", "a,n\n31,1\n-999,2\n45,5\n28,3", [31, null, 45, 28]],
  [
    "months by name",
    'a,n\n5 Mar 2024,1\n"June 21, 2023",2\n1-okt-2020,3\n3 май 2025 г.,4',
    ["2024-03-05", "2023-06-21", "2020-10-01", "2025-05-03"],
  ],
  ["times", "a,n\n1:30,1\n0:45:30,2", [90, 45.5]],
  ["numbers as names", "a,400,450,500\nx,0.1,0.3,0.5\ny,0.2,0.3,0.6\nz,0.1,0.4,0.5", ["x", "y", "z"]],
  ["empty names", "a,b,,,\nham,see you,,,\nspam,free cash,now,,\nham,at noon,,,", ["ham", "spam", "ham"]],
  [
    "ARFF",
    "% a remark\n@relation r\n@attribute 'x y' real\n@attribute a {'a b',NA,1}\n@data\n1,'a b'\n?,NA\n{0 2, 1 1}\n3,?",
    ["a b", "NA", "1", null],
  ],
])("a file with %s is read rightly", async (_, text, cells) => {
  const { table, inquiry } = await read(text, { missing: "leave-out" });
  expect([inquiry.faults, columnOf(table, "a")]).toEqual([[], cells]);
});

test.each([
  ["a,n\nf,1\nNA,2\n?,3", { na: "keep" }, ["f", "NA", "?"]],
  ["a,n\nEU,1\nNA,2\nAS,3", { na: "empty" }, ["EU", null, "AS"]],
  ["a,n\n31,1\n-999,2\n45,5\n28,3", { placeholders: "keep" }, [31, -999, 45, 28]],
  ["a,n\n01234,1\n90210,2", { numbers: ["a"] }, [1234, 90210]],
])("what the reader makes of %j is reversed by %j", async (text, choices, cells) => {
  expect(columnOf((await read(text, { missing: "leave-out", ...choices })).table, "a")).toEqual(cells);
});

test("a broken line loses no cell, and the lines after it are read", async () => {
  const { table, inquiry } = await read('a,b\n1,2\n"3,4\n5,6,7\n8\n9,10\n11,12');
  expect(inquiry.faults.map(({ args }) => args.line)).toEqual([3, 4, 5]);
  expect(table.rows).toEqual([
    [1, 2],
    ['"3', 4],
    [5, "6 | 7"],
    [8, null],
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

test.each([
  ["", "2024-01-01"],
  ['date1904="1"', "2028-01-02"],
  ['date1904="true"', "2028-01-02"],
])("a workbook with the setting '%s' has its dates and durations as Excel shows them", async (setting, date) => {
  const workbook = changedWorkbook((parts) => {
    const cells = (row, days) =>
      `<row r="${row}"><c r="A${row}" s="1"><v>45292</v></c><c r="B${row}" s="2"><v>${days}</v></c></row>`;
    const styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="46"/></cellXfs>';
    const change = (name, from, to) => {
      parts[name] = strToU8(strFromU8(parts[name]).replace(from, to));
    };
    parts["xl/worksheets/sheet1.xml"] = sheetWith(cells(1, 0.0625) + cells(2, 1.25));
    change("xl/styles.xml", /<cellXfs.*<\/cellXfs>/, styles);
    change("xl/workbook.xml", /<workbookPr[^>]*>/, `<workbookPr ${setting}/>`);
  });
  expect((await read(workbook)).table.rows).toEqual([
    [date, 90],
    [date, 1800],
  ]);
});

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

test.each(["en", "nl", "ar"])("in %s, a table that is exported and read again is the same", async (language) => {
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
    const csv = toCsv([["x", "=name", "y"], ...cells], new Words({ language }).language);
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

test("a number past the limit is called too large, and not a text", async () => {
  const { inquiry } = await read(strToU8("a,b\n1,2\n2,1e99\n3,4\n4,5\n"));
  expect(inquiry.faults).toMatchObject([{ code: "problem.number-too-large", args: { line: 3 } }]);
});
