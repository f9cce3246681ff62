import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { python } from "../../tools/toolchain.ts";
import { aligned } from "../../web/course/align.ts";
import { Examiner } from "../../web/exercises/examiner.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { Words } from "../../web/i18n/words.ts";
import { blocksOf } from "../../web/markdown/blocks.ts";
import { documented } from "../documented.ts";
import { engine, modelAnswer, plainfit, scratchFile } from "./helpers.ts";

const { lessons, languages } = JSON.parse(readFileSync("course/course.json", "utf8"));
const pageOf = (lesson) => readFileSync(`dist/site/course/en/${lesson}.html`, "utf8");
const exercisesOf = (lesson) =>
  [...pageOf(lesson).matchAll(/<plainfit-exercise><script[^>]*>([\s\S]*?)<\/script>/g)].map(([, text]) =>
    readExercise(JSON.parse(text)),
  );

function wrongAnswer(exercise, right, posed) {
  const shifted = (part) => (Array.isArray(part) ? part.map(shifted) : typeof part === "number" ? part + 1 : part);
  const wrong = {
    value: () => posed.labels?.find((label) => label !== right) ?? right + 1,
    rows: () => right.slice(1),
    steps: () => (Array.isArray(right[0][0]) ? right.map((sides) => sides.toReversed()) : shifted(right)),
    goal: () => ({ ...right, "/missing": "fill" }),
    choice: () => posed.shown.filter((option) => !right.includes(option)).slice(0, 1),
    sort: () => right.map((group) => (group + 1) % exercise.groups.length),
    order: () => right.toReversed(),
    blanks: () => right.map(() => "z"),
    line: () => [right[0] - 1],
    program: () => `def ${exercise.function}(*given): return 1`,
  };
  return wrong[exercise.kind]();
}

test("the course has fourteen lessons in six languages", () =>
  expect([lessons.length, languages.length]).toEqual([14, 6]));

describe.each(lessons)("lesson %s", (lesson) => {
  test("has enough exercises, and each accepts its right answer and refuses a wrong one", async () => {
    const exercises = exercisesOf(lesson);
    expect(exercises.length).toBeGreaterThanOrEqual(5);
    expect(new Set(exercises.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(3);
    for (const exercise of exercises.filter(({ kind }) => kind !== "card")) {
      const examiner = new Examiner(engine, exercise);
      const posed = await examiner.pose(777);
      const right = modelAnswer(exercise, posed, new Words({ language: "en" }));
      const verdicts = [];
      for (const answer of [right, wrongAnswer(exercise, posed.solution, posed)])
        verdicts.push((await examiner.mark(posed, 777, answer, { language: "en" })).verdict);
      expect(verdicts, exercise.id).toEqual(["correct", "incorrect"]);
    }
  });

  test.each(readdirSync(`course/lessons/${lesson}`).filter((name) => name.endsWith(".py")))(
    "%s prints what the core computes",
    (name) => {
      const [, shown] = /<samp>([^<]*)</.exec(pageOf(lesson));
      expect(execFileSync(python(), [`course/lessons/${lesson}/${name}`], { encoding: "utf8" }).trim()).toBe(shown);
    },
  );
});

function newCourse() {
  const folder = join(dirname(scratchFile("x", "")), "course");
  expect(plainfit("new", folder).status).toBe(0);
  return { folder, lesson: join(folder, "lessons/first"), out: join(folder, "../out") };
}

test("a new course builds as single files and SCORM packages, and is never written over", () => {
  const { folder, out } = newCourse();
  expect(plainfit("new", folder).json.problems[0].code).toBe("problem.folder-not-empty");
  expect(plainfit("build", folder, "--out", out, "--single-file", "--scorm").status).toBe(0);
  expect(readdirSync(out)).toEqual([".plainfit-files.json", "first.en.html", "first.en.zip"]);
  const parts = unzipSync(readFileSync(join(out, "first.en.zip")));
  expect(strFromU8(parts["imsmanifest.xml"])).toMatch(/<schemaversion>1\.2<[\s\S]*scormtype="sco" href="index\.html"/);
  expect(strFromU8(parts["index.html"])).toContain('mean:\n<span class="figure">52</span> minutes');
});

const settingsOf = (folder) => JSON.parse(readFileSync(join(folder, "course.json"), "utf8"));

test("two new courses have different ids", () => {
  expect(settingsOf(newCourse().folder).id).not.toBe(settingsOf(newCourse().folder).id);
});

test("a build replaces and removes only what a build wrote, and a lesson may be called index", () => {
  const { folder, lesson, out } = newCourse();
  const build = (names, ...options) => {
    writeFileSync(join(folder, "course.json"), JSON.stringify({ ...settingsOf(folder), lessons: names }));
    return plainfit("build", folder, "--out", out, ...options).json;
  };
  cpSync(lesson, join(lesson, "../index"), { recursive: true });
  mkdirSync(join(out, "en"), { recursive: true });
  for (const name of ["index.html", "en/notes.html"]) writeFileSync(join(out, name), "mine");
  expect(build(["first"]).problems).toMatchObject([
    { code: "problem.not-ours", message: expect.stringContaining("index.html") },
  ]);
  expect(readdirSync(out, { recursive: true }).sort()).toEqual(["en", "en/notes.html", "index.html"]);

  rmSync(join(out, "index.html"));
  build(["first", "index"]);
  expect(readFileSync(join(out, "en/index.html"), "utf8")).toMatch(
    /class="cards contents"[\s\S]*href="index\.lesson\.html"/,
  );
  build(["first", "index"], "--single-file", "--scorm");
  // Release 0.1 wrote no list.
  rmSync(join(out, ".plainfit-files.json"));
  writeFileSync(join(lesson, "en.md"), "# Another title\n");
  expect(build(["first", "index"], "--single-file", "--scorm").problems).toBeUndefined();
  expect(build(["first"]).removed.sort()).toEqual([
    "en/index.lesson.html",
    "index.en.html",
    "index.en.zip",
    "index.picture.svg",
    "index.prose.js",
  ]);
  expect(["en/notes.html", "en/index.html", "first.en.zip"].filter((name) => !existsSync(join(out, name)))).toEqual([]);

  writeFileSync(join(out, "en/first.html"), "changed by hand");
  expect(build(["first"]).problems[0].code).toBe("problem.not-ours");
});

test.each([
  ["It takes {{walks/predictions/0 = 50}} minutes.", "problem.figure-untrue"],
  ["It takes {{walks/prediction/0}} minutes.", "problem.pointer"],
  ["A [[neighbor]].", "problem.course-unknown"],
  ["::widget walk", "problem.course-unknown"],
  ["$\\fraction{1}{2}$", "problem.course-formula"],
  ["![a walk](https://example.org/walk.png)", "problem.course-image"],
  ["::Widget walks", "problem.course-directive"],
  ["- ::widget walks", "problem.course-directive"],
  ["> [!NOTICE]", "problem.course-callout"],
  ["A note.[^lost]", "problem.course-footnote"],
  ['<iframe src="talk.html"></iframe>', "problem.course-html"],
  ["[slides](slides.pdf)", "problem.course-file"],
  ["[outside](../../../x.txt)", "problem.course-file"],
  ["Unclosed \\(x here.", "problem.course-raw"],
  ["[below](#nowhere)", "problem.course-unknown"],
  ["![a walk](walk.png){width=wide}", "problem.course-unknown"],
  ["::program code/fit.py", "problem.course-file"],
  ["::program ../../../x.txt", "problem.course-file"],
  ["::video talk.avi", "problem.course-video"],
])("check fails on %s, by file and line", (paragraph, code) => {
  const { folder, lesson } = newCourse();
  writeFileSync(join(folder, "../x.txt"), "private");
  writeFileSync(join(lesson, "en.md"), `# Title\n\n${paragraph}\n`);
  expect(plainfit("check", folder).json.problems).toMatchObject([{ code, line: 3, file: join(lesson, "en.md") }]);
});

test("a half-translated course builds with the first language in its gaps, and lists them", () => {
  const { folder, lesson, out } = newCourse();
  writeFileSync(join(folder, "course.json"), JSON.stringify({ ...settingsOf(folder), languages: ["en", "nl", "tr"] }));
  writeFileSync(join(lesson, "en.md"), "# Title\n\nOne.\n\n::widget walks\n\n## Later\n\nTwo.\n");
  writeFileSync(join(lesson, "nl.md"), "# Titel\n\nEen.\n\nExtra.\n\n::widget walks\n");
  const { status, json } = plainfit("build", folder, "--out", out);
  expect(status).toBe(0);
  expect(json.untranslated.map(({ code }) => code)).toEqual(
    expect.arrayContaining([
      "notice.untranslated-words",
      "notice.untranslated-blocks",
      "notice.extra-blocks",
      "notice.untranslated-lesson",
    ]),
  );
  expect(readFileSync(join(out, "nl/first.html"), "utf8")).toMatch(/Een\.[\s\S]*Extra\.[\s\S]*lang="en"[^>]*><p>Two\./);
  expect(plainfit("check", out, "--languages", "en,nl").status).toBe(0);
});

test("Markdown as people type it comes out whole, and a lesson that stands alone links to no other", () => {
  const { folder, lesson, out } = newCourse();
  writeFileSync(join(lesson, "Week 1.pdf"), "%PDF");
  const text = [
    "# On \\(k\\)",
    "[slides](Week 1.pdf) [below](#the-maths) [again](en.md) \\[1\\]",
    "## The maths",
    "| a | b |\n| - | - |\n| $|x|$ | size |",
    "\\begin{align} a &= b \\end{align}",
  ];
  writeFileSync(join(lesson, "en.md"), text.join("\n\n"));
  expect(plainfit("build", folder, "--out", out, "--single-file").json.problems).toBeUndefined();
  const page = readFileSync(join(out, "first.en.html"), "utf8");
  expect(page).toContain("<title>On k");
  expect(page.slice(page.lastIndexOf("<main"))).toMatch(
    /1\.pdf">slides<\/a> <a href="#the-maths">below<\/a> again \[1\][\s\S]*<h2 id="the-maths">[\s\S]*<td>size<[\s\S]*<mtable/,
  );
});

test("a picture takes its width in a sentence as well as on its own", () => {
  const references = { image: (address) => address };
  const html = (text) => blocksOf(text)[0].render(references);
  expect(html("Press ![Play](p.png){width=1.5em} now, or ![Stop](s.png){.small}.").trim()).toBe(
    '<p>Press <img src="p.png" alt="Play" style="width:1.5em"> now, or <img src="s.png" alt="Stop">.</p>',
  );
  expect(html('![Map](m.png "Town"){width="3in" height="2in"}')).toBe(
    '<figure class="illustration"><img src="m.png" alt="Map" style="width:3in"><figcaption>Town</figcaption></figure>',
  );
});

test.each([
  ["{width=1 em}", "1em"],
  ["{width=1,5cm}", "1.5cm"],
  ["{width=2rem .wide}", "2rem"],
  ["{height=9, width=40, fig-align=left}", "40px"],
  [" {width=50%}", "50%"],
])("a picture with %s is %s wide", (attributes, width) => {
  const html = blocksOf(`![Map](m.png)${attributes}`)[0].render({ image: (address) => address });
  expect(html).toBe(`<figure class="illustration"><img src="m.png" alt="Map" style="width:${width}"></figure>`);
});

function courseWithListing(programs) {
  const course = newCourse();
  const { lesson } = course;
  mkdirSync(join(lesson, "code"));
  writeFileSync(join(lesson, "code/my fit.py"), "wanted = 1\nb = 2\nc = 3\nd = 4\n");
  writeFileSync(join(lesson, "my fit.py"), "other = 1\n");
  writeFileSync(join(lesson, "en.md"), '# Title\n\n::widget walks\n\n::program "code/my fit.py"\n');
  const settings = JSON.parse(readFileSync(join(lesson, "lesson.json"), "utf8"));
  const experiments = { ...settings.experiments, unshown: { from: "walks" } };
  writeFileSync(join(lesson, "lesson.json"), JSON.stringify({ ...settings, experiments, programs }));
  return course;
}

test("a listing comes from the folder that it names, and takes lines as people write them", () => {
  const steps = { "step.knn.rank": "1, 3–4", "step.cnn.relu": "L2" };
  const { folder, out } = courseWithListing({ "./code/my fit.py": { follows: "walks", steps, output: ["{{1}}"] } });
  expect(plainfit("build", folder, "--out", out).json.problems).toBeUndefined();
  expect(readFileSync(join(out, "en/first.html"), "utf8")).toMatch(/rank.*\[1,3,4\].*\[2\].*wanted.*<samp>\{\{1\}\}/s);
});

test.each([
  [{ follows: "unshown" }, "unshown"],
  [{ follow: "walks" }, "follow"],
  [{ steps: { "step.knn.rank": "1" } }, "follows"],
  [{ follows: "walks", steps: { "step.knn.rnak": "1" } }, "step.knn.rnak"],
  [{ follows: "walks", steps: { "step.knn.rank": "4-5" } }, "4-5"],
  [{ follows: "walks", steps: { "step.knn.rank": "3-2" } }, "3-2"],
  [{ output: ["{{walks/predictions/0:1}"] }, "{{walks"],
  [{ output: ["{{walks/prediction/0}}"] }, "/prediction/0"],
  [{}, "fit.py", "fit.py"],
])("check finds one fault, in lesson.json, for a listing with %j", (extras, named, key = "code/my fit.py") => {
  const { folder, lesson } = courseWithListing({ [key]: extras });
  expect(plainfit("check", folder).json.problems).toMatchObject([
    { file: join(lesson, "lesson.json"), message: expect.stringContaining(named) },
  ]);
});

test("a translation that skips a section is paired by its widgets", () => {
  const english = blocksOf("# T\n\nOne.\n\n> Mind.\n\n## Watch\n\nTwo.\n\n## Try\n\n::widget a");
  const { all } = aligned(blocksOf("# T\n\nEen.\n\n## Probeer\n\n::widget a"), english);
  expect(all.map(({ twin, isFallback }) => `${twin}${isFallback ? "!" : ""}`).join(" ")).toBe("0 1 2! 3! 4! 5 6");
});

test("check fails on an unlisted lesson, a mistyped language, a mistyped lock and a stray placeholder", () => {
  const { folder, lesson } = newCourse();
  const codes = (...given) => plainfit("check", ...given).json.problems?.map(({ code }) => code);
  expect(codes(folder, "--languages", "en,nll")).toEqual(["problem.not-an-option"]);
  cpSync(lesson, join(lesson, "../_draft"), { recursive: true });
  expect(codes(folder)).toEqual([]);
  cpSync(lesson, join(lesson, "../second"), { recursive: true });
  expect(codes(folder)).toEqual(["problem.unlisted-lesson"]);
  const exercise = documented["light-parcel"];
  expect(codes(scratchFile("a.json", JSON.stringify({ ...exercise, prompt: "At {/querys/0/0}?" })))).toEqual([
    "problem.stray-placeholder",
  ]);
  expect(
    plainfit("check", scratchFile("a.json", JSON.stringify({ ...exercise, widget: { lock: "tabel" } }))).stdout,
  ).toContain("tabel");
  expect(plainfit("check", scratchFile("a.json", JSON.stringify(exercise)), "--languages", "en,nll").status).toBe(1);
});

test("a table comes from a file, linked files are copied, and each kind of build has the licences", () => {
  const { folder, out } = newCourse();
  const lesson = join(folder, "lessons/وانەی یەکەم");
  mkdirSync(lesson);
  writeFileSync(join(folder, "course.json"), JSON.stringify({ ...settingsOf(folder), lessons: ["وانەی یەکەم"] }));
  writeFileSync(join(lesson, "sales.csv"), "x;y\n1;2,5\n2;5\n4;10\n");
  writeFileSync(join(lesson, "my slides.pdf"), "%PDF");
  const experiments = { sales: { table: "sales.csv", target: "y", split: null, model: { name: "linear-regression" } } };
  writeFileSync(join(lesson, "lesson.json"), JSON.stringify({ version: 1, experiments }));
  writeFileSync(
    join(lesson, "en.md"),
    "# T\n\n{{sales/learned/weights/0:1}} [slides](my%20slides.pdf)\n\n::widget sales\n",
  );
  expect(plainfit("build", folder, "--out", out).json.problems).toBeUndefined();
  const page = readFileSync(join(out, "en/وانەی یەکەم.html"), "utf8");
  expect(page).toContain('<span class="figure">2.5</span>');
  expect(readFileSync(join(out, "en", decodeURIComponent(/href="([^"]*\.pdf)"/.exec(page)[1])), "utf8")).toBe("%PDF");
  plainfit("build", folder, "--out", out, "--single-file", "--scorm");
  const zipped = unzipSync(readFileSync(join(out, "وانەی یەکەم.en.zip")));
  expect(Object.keys(zipped).filter((name) => name.endsWith("my slides.pdf"))).toHaveLength(1);
  const texts = [join(out, "licences.txt"), join(out, "وانەی یەکەم.en.html"), "dist/plainfit.js"].map((path) =>
    readFileSync(path, "utf8"),
  );
  for (const text of [...texts, strFromU8(zipped["index.html"])])
    expect(["Mozilla Public License", "Niels Lohmann", "Google LLC"].filter((name) => !text.includes(name))).toEqual(
      [],
    );
});
