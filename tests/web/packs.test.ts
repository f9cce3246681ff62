import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { textIn } from "../../web/exercises/common.ts";
import { Examiner } from "../../web/exercises/examiner.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { guessLanguage, languageOfTag } from "../../web/i18n/languages.ts";
import { messageFault } from "../../web/i18n/pack-faults.ts";
import { readPack, setPack } from "../../web/i18n/packs.ts";
import { Words } from "../../web/i18n/words.ts";
import { run } from "../../web/library/index.ts";
import { ExerciseState } from "../../web/state/exercise-state.ts";
import { engine, fixture, plainfit, scratchFile } from "./helpers.ts";
import { english } from "./locales.ts";

const give = (code, pack, source = 1) => setPack(source, { code, pack: readPack({ version: 1, ...pack }) });
const say = (language, key, args) => new Words({ language }).say(key, args);
afterEach(() => {
  for (const source of [1, 2]) setPack(source, undefined);
});

describe("a pack", () => {
  test("has its language's plural rules, and English has its own where it stands in", () => {
    give("pl", {
      messages: { "exercise.tries-left": "{count, plural, one {# próba} few {# próby} many {# prób} other {# próby}}" },
    });
    expect([1, 2, 5, 22].map((count) => say("pl", "exercise.tries-left", { count }))).toEqual([
      "1 próba",
      "2 próby",
      "5 prób",
      "22 próby",
    ]);
    // In French 0 takes the singular.
    give("fr", {});
    expect(say("fr", "exercise.tries-left", { count: 0 })).toBe(say("en", "exercise.tries-left", { count: 0 }));
  });

  test("for one of ours replaces only what it has, and a later one corrects an earlier", () => {
    const redo = say("nl", "action.redo");
    give("nl", { messages: { "action.undo": "Terug", "action.reset": "Opnieuw" } });
    give("nl", { messages: { "action.undo": "Stap terug", "action.reset": " " } }, 2);
    expect(["undo", "reset", "redo"].map((action) => say("nl-BE", `action.${action}`))).toEqual([
      "Stap terug",
      "Opnieuw",
      redo,
    ]);
  });

  test("keeps apostrophes as people type them", () => {
    give("fr", { messages: { "query.name": "l'{number} d'ici" } });
    expect(say("fr", "query.name", { number: 2 })).toBe("l'2 d'ici");
  });

  test.each(["{number", "{nombre}", ""])("falls back to English for %j", (text) => {
    give("fr", { messages: { "query.name": text } });
    expect(say("fr", "query.name", { number: 2 })).toBe(say("en", "query.name", { number: 2 }));
  });

  test("decides how numbers are written, which without one is as in English", () => {
    expect(new Words({ language: "tr" }).number(2.5)).toBe("2.5");
    give("tr", {});
    expect(new Words({ language: "tr" }).number(2.5)).toBe("2,5");
  });

  test("that runs right to left keeps an English sentence in order", () => {
    give("ur", {});
    expect(say("ur", "widget.empty")).toBe(`\u2066${english["widget.empty"]}\u2069`);
  });

  test("is not needed to mark an answer again", async () => {
    const exercise = readExercise({ version: 1, id: "x", kind: "value", prompt: "?", answer: 1.125, decimals: 3 });
    give("tr", { decimalMark: "," });
    const state = new ExerciseState(engine, exercise);
    expect((await state.check("1,125", "tr")).verdict).toBe("correct");
    setPack(1, undefined);
    const examiner = new Examiner(engine, exercise);
    expect((await examiner.markAgain(await examiner.pose(1), state.progress.attempts[0])).verdict).toBe("correct");
  });
});

test("an author's text is found for any language, however its code is written", () => {
  const texts = { en: "Why?", tr: "Neden?", "pt-BR": "Por quê?", pt: "Porquê?" };
  const found = ["TR_tr", "pt-br", "pt-PT", "sw"].map((tag) => textIn(texts, languageOfTag(tag)).text);
  expect(found).toEqual(["Neden?", "Por quê?", "Porquê?", "Why?"]);
});

test.each([
  ["tr", "ılık iklim", "ILIK İKLİM", "correct"],
  ["tr", "ılık iklim", "Ilık iklim", "correct"],
  ["tr", "ılık", "ilik", "incorrect"],
  ["de", "Straße", "STRASSE", "correct"],
  ["tr", 3, "3 milyon", "unreadable"],
  ["tr", 3, "3 Bin", "unreadable"],
  ["tr", 3, "3 bina", "correct"],
  ["tr", 0.2, "yüzde 20", "correct"],
  ["de", 0.2, "20 Prozent", "correct"],
])("in %s, where the answer is %j, %j is %s", async (language, answer, typed, verdict) => {
  const examiner = new Examiner(engine, readExercise({ version: 1, id: "x", kind: "value", prompt: "?", answer }));
  expect((await examiner.mark(await examiner.pose(1), 1, typed, { language })).verdict).toBe(verdict);
});

test("a new language starts from what is known of it", () => {
  expect(guessLanguage("tr")).toMatchObject({ name: "Türkçe", direction: "ltr", decimalMark: "," });
  expect(guessLanguage("he")).toMatchObject({ direction: "rtl", decimalMark: "." });
});

test.each([
  ["action.undoo", "Geri al", "problem.pack-unknown-key"],
  ["query.name", "Soru {number", "problem.pack-syntax"],
  ["query.name", "Soru {sayı}", "problem.pack-unknown-argument"],
  ["query.name", "Soru", "problem.pack-lost-argument"],
  ["mistake.forbidden-change", "{part, select, noktalar {a} labels {b} other {c}}", "problem.pack-lost-branch"],
  ["exercise.tries-left", "{count, plural, bir {#} other {#}}", "problem.pack-plural-form"],
  ["exercise.tries-left", "{count} deneme kaldı", undefined],
])("%s as %j has the fault %s", (key, text, code) => {
  expect(messageFault(key, text)?.code).toBe(code);
});

describe("the command", () => {
  const tooFew = { ...fixture("cases/knn-k-above-rows.json").experiment, model: { name: "none" } };
  const pack = { version: 1, messages: { "problem.unknown-model": "{name} yok. {known}" } };

  test("prints a pack with every English text, which passes its own check", () => {
    const { json, stdout } = plainfit("language", "tr");
    expect(json).toEqual({
      version: 1,
      name: "Türkçe",
      direction: "ltr",
      digits: "latin",
      decimalMark: ",",
      messages: english,
    });
    expect(plainfit("check", scratchFile("tr.json", stdout)).json).toMatchObject({ problems: [], packs: 1 });
  });

  test("names a pack's faults, in a file or in a page", () => {
    const faulty = JSON.stringify({ version: 1, messages: { "query.name": "Soru {sayı}" } });
    const page = `<p>\n<plainfit-language lang="tr"><script type="application/json">${faulty}</script></plainfit-language>`;
    expect(plainfit("check", scratchFile("tr.json", faulty)).stderr).toMatch(/tr\.json: query\.name has \{sayı\}/);
    expect(plainfit("check", scratchFile("page.html", page)).stderr).toMatch(/page\.html:2: query\.name/);
  });

  test("refuses a pack that was saved in an older encoding", () => {
    const file = scratchFile("tr.json", Buffer.from('{"version": 1, "name": "Türkçe", "messages": {}}', "latin1"));
    expect(plainfit("check", file).stderr).toMatch(/tr\.json: This file is not in UTF-8/);
  });

  test("speaks through a pack, as the module does", async () => {
    const { stderr } = plainfit(
      "run",
      scratchFile("a.json", JSON.stringify(tooFew)),
      "--pack",
      scratchFile("tr.json", JSON.stringify(pack)),
    );
    expect(stderr).toMatch(/^none yok/);
    await expect(run(tooFew, { lang: "tr", pack })).rejects.toThrow(/^none yok/);
  });
});

describe("a course in another language", () => {
  function build(code, pack, ...options) {
    const folder = join(mkdtempSync(join(tmpdir(), "plainfit-")), "course");
    plainfit("new", folder);
    writeFileSync(
      join(folder, "course.json"),
      JSON.stringify({ version: 1, id: "c", languages: [code], lessons: ["first"] }),
    );
    for (const file of ["en.json", "lessons/first/en.json", "lessons/first/en.md"])
      cpSync(join(folder, file), join(folder, file.replace("en.", `${code}.`)));
    if (pack) {
      mkdirSync(join(folder, "languages"));
      writeFileSync(join(folder, `languages/${code}.json`), `\ufeff${JSON.stringify({ version: 1, ...pack })}`);
    }
    const out = join(folder, "../site");
    return {
      ...plainfit("build", folder, "--out", out, ...options),
      out,
      read: (name) => readFileSync(join(out, name), "utf8"),
    };
  }

  test("builds with no pack, and carries no language but English", () => {
    const { status, read, out } = build("he");
    expect(status).toBe(0);
    expect(read("he/first.html")).toContain('<html lang="he" dir="rtl">');
    expect(readdirSync(join(out, "parts")).filter((name) => name.startsWith("language"))).toEqual(["language-en.js"]);
  });

  test("has its pack in each lesson, and the pack's texts stay text", () => {
    const markup = "</script><img src=x>";
    const { read } = build("pt-BR", {
      name: markup,
      messages: { "action.undo": `Desfazer${markup}`, "course.glossary": markup },
    });
    expect(read("pt-BR/first.html")).toContain("Desfazer");
    for (const page of ["pt-BR/first.html", "pt-BR/glossary.html", "index.html", "teacher.html"])
      expect(read(page)).not.toContain("<img");
  });

  test("is refused for a faulty pack or a name that is no code", () => {
    expect(build("tr", { messages: { "query.name": "{" } }).stderr).toMatch(
      /languages.tr\.json: The braces in query\.name/,
    );
    expect(build("Turkish").json.problems[0].code).toBe("problem.not-a-language");
  });
});
