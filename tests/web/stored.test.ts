// What users have stored must open in every later release. The samples in fixtures/stored are never changed.
import { expect, test } from "vitest";
import { documentIn, fragmentFor, linkIn } from "../../web/document/link.ts";
import { SavedWork } from "../../web/document/saved-work.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";
import { storeWith } from "./classroom.ts";
import { fixture, train } from "./helpers.ts";

const stored = fixture("stored/version-1.json");

function shelfIn(store, origin = "a") {
  const savedWork = new SavedWork(() => store, { page: "/lesson?", id: "first", position: 0, origin });
  savedWork.release();
  return savedWork;
}

function workOn(savedWork) {
  const taken = [];
  savedWork.load((work) => taken.push(work));
  return taken[0];
}

test("an experiment, a link and saved work of version 1 give the result that they gave", async () => {
  const saved = workOn(shelfIn(storeWith(stored.storage))).experiment;
  for (const document of [stored.experiment, documentIn(linkIn(stored.link)), saved]) {
    expect(document).toEqual(stored.experiment);
    expect((await train(document)).result.predictions).toEqual(stored.predictions);
  }
});

test("a newer version is refused by name and left untouched", () => {
  expect(() => openExperiment({ ...stored.experiment, version: 2 })).toThrow("problem.newer-version");
  expect(() => documentIn(linkIn("#plainfit=2.whatever"))).toThrow("problem.newer-version");
  const newer = { [Object.keys(stored.storage)[0]]: '{"version": 2}' };
  const store = storeWith(newer);
  const savedWork = shelfIn(store);
  savedWork.load(Boolean);
  savedWork.save(() => "mine", true);
  expect(savedWork.trouble).toEqual({ code: "saving.newer", args: { version: 2 } });
  expect(Object.fromEntries(store.items)).toEqual(newer);
});

test("a link that was cut short, or that unpacks past the limit, is refused", () => {
  expect(() => documentIn(linkIn(stored.link.slice(0, -9)))).toThrow("problem.broken-link");
  expect(() => documentIn(linkIn(fragmentFor("a".repeat(65 * 2 ** 20))))).toThrow("problem.too-many-bytes");
});

test("work on an earlier version of a widget is kept beside the new one's", async () => {
  const store = storeWith();
  shelfIn(store, "old").save(() => "old work");
  const savedWork = new SavedWork(() => store, { page: "/lesson?", id: "first", position: 3, origin: "new" });
  expect(workOn(savedWork)).toBeUndefined();
  savedWork.save(() => "new work");
  expect(await savedWork.earlier()()).toBe("old work");
});
