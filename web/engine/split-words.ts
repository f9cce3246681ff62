import { columnIndex, featureNames } from "../document/columns.ts";
import type { Cell, Column, Experiment, Table } from "../document/experiment.ts";
import { remembered } from "../document/remembered.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import { directionMarks } from "../i18n/read-number.ts";
import { modelOf } from "./catalogue.ts";

// A joiner, an apostrophe or a vowel mark inside a word is part of it, and so is the mark inside a number.
const tokens =
  /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\u200c\u200d]|['\u2019](?=\p{L})|(?<=\p{N})[.,\u066b](?=\p{N}))*|[\p{Sentence_Terminal}\n\u2026]/gu;

/**
 * Makes a function that writes a text as the core takes it (core/data/vocabulary.h). Words that only look alike are one
 * word, in the spelling that the function met first.
 */
export function wordSplitter(): (text: string) => string {
  const spellings = new Map<string, string>();
  const wordFor = (token: string): string => {
    if (!/^[\p{L}\p{N}]/u.test(token)) return ".";
    const look = lookOf(token).replaceAll("\u2019", "'");
    return look === "" ? "" : remembered(spellings, look, () => token);
  };
  // Most tokens have come before.
  const known = new Map<string, string>();
  return (text) => {
    const words: string[] = [];
    for (const token of text.replace(directionMarks, "").normalize("NFC").toLowerCase().match(tokens) ?? []) {
      const word = remembered(known, token, () => wordFor(token));
      if (word !== "" && (word !== "." || (words.at(-1) ?? ".") !== ".")) words.push(word);
    }
    return words.join(" ");
  };
}

/** Kept so that a new query does not have a long table split again. */
const splitTables = new WeakMap<Table, { isText: string; table: Table; split: (text: string) => string }>();

const splitRows = (rows: Cell[][], isText: boolean[], split: (text: string) => string): Cell[][] =>
  rows.map((row) => row.map((cell, index) => (cell !== null && isText[index] ? split(String(cell)) : cell)));

/** For a model of words, every feature that is neither numbers nor pictures is text, and is split here. */
export function withWordsSplit(experiment: Experiment): Experiment {
  if (modelOf(experiment)?.input !== "text") return experiment;
  const features = featureNames(experiment);
  const { columns, rows } = experiment.table;
  const isText = columns.map(({ name, type }) => features.includes(name) && type !== "number" && type !== "image");
  let known = splitTables.get(experiment.table);
  if (known?.isText !== isText.join()) {
    const split = wordSplitter();
    const table = {
      columns: columns.map((column, index): Column => (isText[index] ? { name: column.name, type: "text" } : column)),
      rows: splitRows(rows, isText, split),
    };
    known = { isText: isText.join(), table, split };
    splitTables.set(experiment.table, known);
  }
  const { table, split } = known;
  // For a model of letters, a space at the end says that the last word is whole.
  const splitQuery = (text: string): string => split(text) + (text.endsWith(" ") ? " " : "");
  const isTextFeature = features.map((name) => isText[columnIndex(table, name)] === true);
  return { ...experiment, table, queries: splitRows(experiment.queries ?? [], isTextFeature, splitQuery) };
}
