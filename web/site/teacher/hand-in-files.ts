import { unzipSync } from "fflate";
import { decodeFile } from "../../document/decode.ts";
import { type HandIn, readHandIn } from "../../document/hand-in.ts";
import { handInStart, handInsInText } from "../../document/hand-in-text.ts";
import { checkBytes } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";

export interface Received {
  file: string;
  /** Who gave it to the course system, where a zip says so. */
  uploader?: string | undefined;
}

export type Read = Received & ({ handIn: HandIn } | { problem: Problem });

const mostMegabytes = 500;
const isZip = (name: string): boolean => /\.zip$/i.test(name);
const mayHoldHandIns = (name: string): boolean => /\.(json|txt|html?|zip)$/i.test(name);
const isSystemFile = (path: string): boolean => /\/$|(^|\/)(__MACOSX|\.[^/]|Thumbs\.db$)/.test(path);

/** Moodle names each learner's folder or file "Full name_1234_assignsubmission_…". */
function receivedAs(path: string): Received {
  const [, uploader, rest] = /([^/]+)_\d+_assignsubmission_[a-z]+_?\/?(.*)$/.exec(path) ?? [];
  return uploader ? { file: `${uploader}/${rest}`, uploader } : { file: path };
}

function orProblem(received: Received, read: () => Read[]): Read[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Problem)) return [{ ...received, problem: new Problem("problem.not-a-hand-in") }];
    return [
      { ...received, problem: error.code === "problem.broken-json" ? new Problem("problem.cut-hand-in") : error },
    ];
  }
}

export const handInsWritten = (text: string, received: Received): Read[] =>
  orProblem(received, () => {
    if (/^\s*\{/.test(text)) return [{ ...received, handIn: readHandIn(parseJson(text)) }];
    if (!text.includes(handInStart)) throw new Problem("problem.not-a-hand-in");
    return handInsInText(text).map((found) =>
      found instanceof Problem ? { ...received, problem: found } : { ...received, handIn: found },
    );
  });

/** A learner may have zipped the file too, so one zip inside another is opened. */
function handInsInZip(bytes: Uint8Array, outer: Received | undefined): Read[] {
  const nameOf = (path: string): Received => (outer ? { ...outer, file: `${outer.file}/${path}` } : receivedAs(path));
  const others: Read[] = [];
  let size = 0;
  const entries = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isSystemFile(name)) return false;
      const isWanted = mayHoldHandIns(name) && !(outer && isZip(name));
      if (!isWanted) others.push({ ...nameOf(name), problem: new Problem("problem.not-a-hand-in") });
      size += isWanted ? originalSize : 0;
      if (size > mostMegabytes * 2 ** 20) throw new Problem("problem.too-many-bytes", { max: mostMegabytes });
      return isWanted;
    },
  });
  return [
    ...Object.entries(entries).flatMap(([path, content]) => handInsInBytes(content, nameOf(path), true)),
    ...others,
  ];
}

const handInsInBytes = (bytes: Uint8Array, received: Received, isUnzipped: boolean): Read[] =>
  orProblem(received, () => {
    if (isZip(received.file)) return handInsInZip(bytes, isUnzipped ? received : undefined);
    checkBytes(bytes.length);
    return handInsWritten(decodeFile(received.file, bytes), received);
  });

/** Each hand-in in a file, and a Problem for each thing in it that is none. */
export async function handInsIn(file: File): Promise<Read[]> {
  if (file.size > mostMegabytes * 2 ** 20)
    return [{ file: file.name, problem: new Problem("problem.too-many-bytes", { max: mostMegabytes }) }];
  return handInsInBytes(new Uint8Array(await file.arrayBuffer()), receivedAs(file.name), false);
}
