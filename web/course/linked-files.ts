import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, extname, join, sep } from "node:path";
import { lookup } from "mrmime";
import { Problem } from "../document/message.ts";

export const filesFolder = "files";
const mostMegabytes = 500;

export const hashOf = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 16);

export const dataAddressOf = (name: string, content: Uint8Array): string =>
  `data:${lookup(name) ?? "application/octet-stream"};base64,${Buffer.from(content).toString("base64")}`;

/** A Mac may spell a name's accents otherwise than the text that refers to it. */
export function entryIn(folder: string, name: string): string {
  const entries = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return join(folder, entries.find((entry) => entry.normalize() === name.normalize()) ?? name);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The pictures, recordings, tables and documents that a course's texts name. Nothing outside its folder is ever read. */
export class LinkedFiles {
  /** By their paths in a site. The content's hash is in each, so a corrected file is never taken from a cache. */
  readonly copied = new Map<string, Uint8Array>();
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  /** The file that an address means, seen from a folder. */
  find(folder: string, address: string): string | undefined {
    const path = decoded(address).split(/[/\\]/).reduce(entryIn, folder);
    const isOwn =
      existsSync(path) && statSync(path).isFile() && realpathSync(path).startsWith(realpathSync(this.#root) + sep);
    return isOwn ? path : undefined;
  }

  pathOf(folder: string, address: string): string {
    const path = this.find(folder, address);
    if (!path) throw new Problem("problem.course-file", { path: { label: decoded(address) } });
    return path;
  }

  /** Pictures go into the page itself. */
  picture(folder: string, address: string): string {
    const path = /^\.(png|jpe?g|gif|webp|avif|svg)$/i.test(extname(address)) && this.find(folder, address);
    if (!path) throw new Problem("problem.course-image", { path: { label: decoded(address) } });
    return dataAddressOf(path, readFileSync(path));
  }

  /** Gives its address from a lesson's page. What follows a "#" stays, as in `notes.pdf#page=3`. */
  copy(folder: string, address: string): string {
    const [name = "", place = ""] = address.split(/(?=#)/);
    const path = this.pathOf(folder, name);
    if (statSync(path).size > mostMegabytes * 2 ** 20)
      throw new Problem("problem.too-many-bytes", { max: mostMegabytes });
    const content = readFileSync(path);
    const copy = `${filesFolder}/${hashOf(content)}/${basename(path).normalize()}`;
    this.copied.set(copy, content);
    return addressOfCopy(copy) + place;
  }
}

/** With no sign that HTML would have to escape. */
export const addressOfCopy = (path: string): string =>
  `../${path.split("/").map(encodeURIComponent).join("/").replaceAll("'", "%27")}`;
