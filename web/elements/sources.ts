import { decodeDocument } from "../document/decode.ts";
import type { Experiment } from "../document/experiment.ts";
import { checkBytes } from "../document/limits.ts";
import { type Link, linkIn } from "../document/link.ts";
import { type Message, Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { models } from "../engine/catalogue.ts";
import { loadMessages } from "../i18n/catalogues.ts";
import { languageOfTag } from "../i18n/languages.ts";
import { Words } from "../i18n/words.ts";

import { nearestAttribute } from "./surroundings.ts";

// The places that an element's document can come from.

export async function fetchDocument(address: string): Promise<unknown> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Problem("problem.cannot-fetch", { path: { label: address } });
  checkBytes(Number(response.headers.get("content-length")));
  return parseJson(decodeDocument(new Uint8Array(await response.arrayBuffer())));
}

/** The link in the page's address, if it is for this element: by its id, or else for the first that has none. */
export function linkFor(element: Element): Link | undefined {
  const link = linkIn(location.hash);
  const all = [...document.querySelectorAll(element.localName)];
  return link && (all.find((each) => linkIdOf(each) === link.id) ?? all[0]) === element ? link : undefined;
}

export const linkIdOf = (element: Element): string =>
  /^[\w-]+$/.test(element.id) ? element.id : String([...document.querySelectorAll(element.localName)].indexOf(element));

export const cellsOf = (table: HTMLTableElement): string[][] =>
  [...table.rows].map(({ cells }) => [...cells].map(({ textContent }) => textContent ?? ""));

/** A document completed by the page's own table. With no document, the first of all models predicts the last column. */
export async function withPageTable(
  element: Element,
  cells: string[][],
  settings: unknown,
): Promise<{ data: unknown; notices: Message[] }> {
  const language = languageOfTag(nearestAttribute(element, "lang") ?? "") ?? "en";
  const [{ readTable, adoptTable, arrivalOf }] = await Promise.all([
    import("../table/import/index.ts"),
    loadMessages(language),
  ]);
  const words = new Words({ language });
  // Nobody is there to answer a question, and an author's 999 is meant.
  const reading = await readTable(cells, { missing: "leave-out", placeholders: "keep" }, words);
  const { table, inquiry } = reading;
  const notices = inquiry.faults.map(({ code, args }) => ({ code, args }));
  if (settings !== undefined) return { data: { ...(settings as object), table }, notices };
  const blank: Experiment = {
    version: 1,
    table: { columns: [], rows: [] },
    model: { name: models[0]?.name ?? "" },
    queries: [[]],
  };
  const adopted = adoptTable(arrivalOf(reading), blank, { file: "", missing: "leave-out", mayChangeModel: true });
  return { data: { ...adopted, split: undefined }, notices };
}
