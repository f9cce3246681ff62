// The package's ES module: the engine for use from code, in the caller's own thread.

import { largestNumber } from "#generated/rules.ts";
import type { Experiment } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import type { Reading } from "../document/read-experiment.ts";
import { connectHere } from "../engine/connect-here.ts";
import { Engine } from "../engine/engine.ts";
import type { ColumnOverview } from "../engine/protocol.ts";
import { Session } from "../engine/session.ts";
import { loadMessages } from "../i18n/catalogues.ts";
import { languageOfTag } from "../i18n/languages.ts";
import { type Pack, readPack } from "../i18n/packs.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import { Words } from "../i18n/words.ts";
import { openExperiment, withQueries } from "../table/open-experiment.ts";
import type * as api from "./api.d.ts";

const engine = new Engine(connectHere);

function worded(error: unknown, words: Words): unknown {
  return error instanceof Problem ? Object.assign(new Error(words.tell(error)), { code: error.code }) : error;
}

/** The query as the engine holds it, unless a cell needs reading: a text, a new label, a gap or a mistake. */
function packQuery(query: api.Cell[], features: ColumnOverview[]): number[] | undefined {
  const cells = features.map(({ type, labels }, feature) => {
    const cell = query?.[feature];
    if (type === "number") return typeof cell === "number" && Math.abs(cell) <= largestNumber ? cell : undefined;
    const place = type === "text" || type === "image" ? -1 : (labels as unknown[]).indexOf(cell);
    return place < 0 ? undefined : place;
  });
  return Array.isArray(query) && query.length === cells.length && cells.every((cell) => cell !== undefined)
    ? cells
    : undefined;
}

/** Reads the queries now, since the caller may change them, and gives the way to answer them. */
function asking(
  session: Session,
  experiment: Experiment,
  features: ColumnOverview[],
  queries: api.Cell[][],
): () => Promise<api.Cell[]> {
  const packed = Array.isArray(queries) ? queries.map((query) => packQuery(query, features)) : [undefined];
  if (packed.length === 0) return async () => [];
  if (features.length > 0 && packed.every((query) => query !== undefined)) return () => session.predict(packed);
  // Such cells are read with the table, which also names whatever is wrong with a query.
  const asked = withQueries(experiment, queries);
  return () => session.load(asked).then(() => session.predict([]));
}

async function trained(
  document: api.Experiment,
  { lang = "en", pack }: api.Options,
  reading: Reading,
): Promise<api.Model> {
  const language = languageOfTag(lang) ?? "en";
  const messages = loadMessages(language);
  const session = new Session(engine);
  let packs: Pack[] | undefined;
  try {
    // Before anything is awaited, since the caller may then change its document for another run.
    packs = pack && [readPack(pack)];
    const { tidied: experiment, notices } = openExperiment(document, reading);
    // The schema does not copy what is inside a parameter.
    experiment.model = JSON.parse(JSON.stringify(experiment.model));
    session.hold(experiment);
    await messages;
    const words = new Words({ language, packs, experiment });
    const { overview, result } = await session.run(experiment);
    // A session takes one request at a time.
    let last: Promise<unknown> = Promise.resolve();
    return {
      result: withWordedNotices({ ...result, notices: [...notices, ...result.notices] }, words),
      async predict(queries) {
        try {
          const answers = last.then(asking(session, experiment, overview.features, queries));
          last = answers.catch(() => undefined);
          return await answers;
        } catch (error) {
          throw worded(error, words);
        }
      },
      close: () => session.close(),
    };
  } catch (error) {
    session.close();
    await messages;
    throw worded(error, new Words({ language, packs }));
  }
}

export const train: typeof api.train = (document, options = {}) => trained(document, options, {});

export const run: typeof api.run = async (document, options = {}) => {
  const model = await trained(document, options, { borrowsRows: true });
  model.close();
  return model.result;
};
