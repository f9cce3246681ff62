import { strToU8, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { handInsInText, handInText } from "../../web/document/hand-in-text.ts";
import { answersToCourse } from "../../web/hosts/saved-answers.ts";
import { loadAllMessages } from "../../web/i18n/site-words.ts";
import { classCsv, moodleCsv } from "../../web/site/teacher/class-csv.ts";
import { handInsIn } from "../../web/site/teacher/hand-in-files.ts";
import { classMarks, openTab, storeWith } from "./classroom.ts";

beforeAll(loadAllMessages);

const sum = (id, answer) => ({ version: 1, id, kind: "value", prompt: `What is ${id}?`, answer, decimals: 0 });
const lessons = [
  { page: "term/one", titles: ["One"], exercises: [sum("a", 2), sum("b", 3)] },
  { page: "term/two", titles: ["Two"], exercises: [sum("a", 7)] },
];

/** `answers` has a list for each lesson that the learner opens. */
async function handIn(name, number, answers, savedAt = "2027-03-01T10:00:00Z") {
  const store = storeWith();
  for (const [place, own] of answers.entries()) {
    const { exerciseStates } = openTab(store, lessons[place].exercises, lessons[place]);
    for (const [index, answer] of own.entries()) await exerciseStates[index].check(answer, "en");
  }
  const exercises = answersToCourse(() => store, "term");
  return JSON.parse(JSON.stringify({ version: 1, kind: "hand-in", name, number, page: "Term", savedAt, exercises }));
}

test("a whole course's hand-in gives totals by lesson, and Moodle gets percentages for those with a number", async () => {
  const all = await classMarks(lessons, [
    await handIn("A", "007", [["2", "4"], ["7"]]),
    await handIn("B", "12", [["2", "3"]]),
    await handIn("C", undefined, [["2"]]),
    await handIn("D", "=1+1", [["2"]]),
  ]);
  expect(moodleCsv(all).split("\r\n")).toEqual([
    "ID number,Plainfit: All lessons,Plainfit: One,Plainfit: Two",
    "007,66.67,50,100",
    "12,66.67,100,-",
  ]);
  expect(classCsv(all)).toContain("B,a.json,2,1,1,,2,,'12,2027-03-01");
});

test("a number joins a learner's files and parts namesakes, and a mistyped one gives nobody another's points", async () => {
  const files = [
    await handIn("A", "1", [["2"]]),
    await handIn("a", undefined, [[], ["7"]]),
    await handIn("B", "2", [["2"]]),
    await handIn("B", "3", [["0"]]),
    await handIn("C", "3", [["2", "3"]]),
  ];
  const totals = (all) =>
    all.learners.map((learner) => `${learner.name.toUpperCase()} ${learner.number} ${all.total(learner)}`);
  const all = await classMarks(lessons, files);
  expect(totals(all)).toEqual(["A 1 2", "B 2 1", "B 3 0", "C 3 2"]);
  expect(moodleCsv(all)).not.toMatch(/^3,/m);
  expect(totals(await classMarks(lessons, files, { regrouped: ["#3"] }))).toEqual(["A 1 2", "B 2 1", "C 3 2"]);
});

test("late files and copies are flagged, and equal answers alone are no copy", async () => {
  const [own, alike] = [await handIn("A", "1", [["2"]]), await handIn("B", "2", [["2"]], "2027-03-09T10:00:00Z")];
  const files = [
    own,
    { uploader: "B", handIn: alike },
    { uploader: "D", handIn: alike },
    { ...own, name: "C", number: "3" },
  ];
  const all = await classMarks(lessons, files, { deadline: "2027-03-05T00:00", leavesOutLate: true });
  expect(all.learners.map((learner) => [all.total(learner), all.remarksOn(learner).join(" ")])).toEqual([
    [1, expect.stringMatching(/^A copy\?.* C\.$/)],
    [0, expect.stringMatching(/^2 late files are left out\. A copy\? .* uploaded by B.*D\.$/)],
    [1, expect.stringMatching(/^A copy\?.* A\.$/)],
  ]);
});

test("a changed mark stays when the learner later gives a number", async () => {
  const first = await handIn("A", undefined, [["0"]]);
  const before = await classMarks(lessons, [first]);
  before.changePoints(before.learners[0], before.columns[0], 0.5);
  const after = await classMarks(lessons, [first, await handIn("A", "1", [[], ["7"]])], before.work.now);
  expect(after.learners.map((learner) => after.total(learner))).toEqual([1.5]);
});

test("a hand-in comes whole through a chat that splits it, and one that lost a line is refused", async () => {
  const own = await handIn("ژینۆ", "12", [["2", "4"], ["7"]]);
  const lines = handInText(own).split("\n");
  const split = lines.with(4, `[01/03, 10:02] +00 123: ${lines[4]}`).join("\r\n");
  expect(handInsInText(`${split}\nThanks!\n${lines.toSpliced(3, 1).join("\n")}`)).toMatchObject([
    own,
    { code: "problem.broken-hand-in" },
  ]);
});

test("Moodle's zip gives files, pasted texts and inner zips, and names what is no hand-in", async () => {
  const own = await handIn("A", "1", [["2"]]);
  const json = strToU8(JSON.stringify(own));
  const zip = zipSync({
    "A a_11_assignsubmission_file_/a.json": json,
    "B b_12_assignsubmission_onlinetext_/onlinetext.html": strToU8(
      `<p>${handInText(own).replaceAll("\n", "<br>")}</p>`,
    ),
    "C c_13_assignsubmission_file_work.zip": zipSync({ "c.json": json }),
    "D d_14_assignsubmission_file_/photo.jpg": json,
    "__MACOSX/._a.json": json,
  });
  const read = await handInsIn(new File([zip], "all.zip"));
  expect(read.map(({ uploader, handIn, problem }) => [uploader, handIn?.name ?? problem.code])).toEqual([
    ["A a", "A"],
    ["B b", "A"],
    ["C c", "A"],
    ["D d", "problem.not-a-hand-in"],
  ]);
});
