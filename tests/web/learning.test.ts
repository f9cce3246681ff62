import { expect, test } from "vitest";
import { wordSplitter } from "../../web/engine/split-words.ts";
import { examples } from "../../web/families/gallery.ts";
import { documentOf } from "../../web/gallery/open-example.ts";
import { languageCodes } from "../../web/i18n/languages.ts";
import { engine, train } from "./helpers.ts";

const example = async (id, language = "en") =>
  train(
    await documentOf(
      engine,
      examples.find((each) => each.id === id),
      language,
    ),
  );

test.each(["xor", "circles", "spirals"])("the network learns %s from its gallery settings", async (shape) => {
  const { metrics } = (await example(`network-${shape}`)).result;
  expect(Math.min(metrics.validation.accuracy, metrics.test.accuracy)).toBeGreaterThanOrEqual(0.95);
});

test.each(["maze", "vacuum"])("the agent in the gallery's %s finds its way", async (id) => {
  expect((await example(id)).result.notices).toEqual([]);
});

test.each([
  ["Don’t WIN, don't-win 2.5!", "don’t win don’t win 2.5 ."],
  ["می\u200cخواهم، میخواهم؟", "می\u200cخواهم می\u200cخواهم ."],
  ["كِتاب و\u200fکِتاب", "كِتاب وکِتاب"],
  ["هەڵە هه\u200cڵه\u200c", "هەڵە هەڵە"],
  ["„Мой“ и мои", "мой и мои"],
  ["IJs voor auto’s… Ge\u0301\u00e9n", "ijs voor auto’s . géén"],
])("%s is split into words", (text, words) => expect(wordSplitter()(text)).toBe(words));

test.each(languageCodes)("the sample texts in %s teach their models", async (language) => {
  const { result } = await example("spam", language);
  expect(result.metrics.train.accuracy).toBe(1);
  expect(new Set(result.pulls[0].map(({ towards }) => towards).filter(Boolean)).size).toBe(2);
  expect((await example("next-word", language)).result.next[0].length).toBeGreaterThan(1);
});

test("fully trained, tic-tac-toe loses to no line of play, and untrained it does", async () => {
  const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
  const hasLine = (squares) => lines.some((line) => [...line].every((square) => squares.includes(Number(square))));
  const lostGames = async (games) => {
    const look = async (moves) => {
      const { snapshot, session } = await train({
        version: 1,
        model: { name: "tic-tac-toe", params: { games, moves } },
      });
      session.close();
      return snapshot;
    };
    const seen = new Set();
    const lostFrom = async (moves) => {
      const sides = [0, 1].map((side) => moves.filter((_, turn) => turn % 2 === side).sort());
      if (moves.length === 9 || sides.some(hasLine) || seen.has(sides.join("/"))) return 0;
      seen.add(sides.join("/"));
      const { replies } = await look(moves);
      let lost = 0;
      for (const square of replies.keys()) {
        if (moves.includes(square)) continue;
        if (hasLine([...sides[moves.length % 2], square])) lost++;
        else if (moves.length < 8) lost += await lostFrom([...moves, square, replies[square]]);
      }
      return lost;
    };
    return (await lostFrom([])) + (await lostFrom([(await look([])).best]));
  };
  expect(await lostGames(undefined)).toBe(0);
  expect(await lostGames(0)).toBeGreaterThan(0);
});
