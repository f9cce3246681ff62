import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, watch, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { DocumentChecker } from "../checking/check-documents.ts";
import { readBytes } from "../checking/files.ts";
import { courseFile } from "../course/folder.ts";
import { checkAllAreListed, prepareCourse } from "../course/prepare.ts";
import { changesPath, previewFiles } from "../course/preview.ts";
import type { Files } from "../course/publish.ts";
import { Problem } from "../document/message.ts";
import type { Words } from "../i18n/words.ts";
import { languagesIn } from "./check.ts";
import { type Command, problemReport } from "./command.ts";

/** An editor may save a file in several steps. */
const pauseMilliseconds = 60;

/** A course that is built into a folder of its own, again after each change. */
class Preview {
  readonly #out = mkdtempSync(join(tmpdir(), "plainfit-"));
  readonly #serveFile = sirv(this.#out, {
    dev: true,
    onNoMatch: (_, response) =>
      response.writeHead(404, { "content-type": "text/html" }).end(this.#files.get("404.html")),
  });
  readonly #listeners = new Set<ServerResponse>();
  readonly #make: (build: string) => Promise<Files>;
  #files: Files = new Map();
  #build = "";
  #work = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(make: (build: string) => Promise<Files>) {
    this.#make = make;
  }

  rebuild(): Promise<void> {
    this.#work = this.#work.then(() => this.#write()).catch(console.error);
    return this.#work;
  }

  rebuildSoon = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.rebuild(), pauseMilliseconds);
  };

  async #write(): Promise<void> {
    const build = randomUUID();
    const files = await this.#make(build);
    for (const path of this.#files.keys()) if (!files.has(path)) rmSync(join(this.#out, path));
    for (const [path, content] of files) {
      // A copied file's path holds its hash.
      if (typeof content === "string" ? content === this.#files.get(path) : this.#files.has(path)) continue;
      mkdirSync(dirname(join(this.#out, path)), { recursive: true });
      writeFileSync(join(this.#out, path), content);
    }
    [this.#files, this.#build] = [files, build];
    for (const listener of this.#listeners) listener.write(`data: ${build}\n\n`);
  }

  answer = (request: IncomingMessage, response: ServerResponse): void => {
    // Another site could otherwise point its own name at this machine, and read the answers.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host ?? "")) {
      response.writeHead(403).end();
    } else if (request.url === changesPath) {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${this.#build}\n\n`);
      this.#listeners.add(response.on("close", () => this.#listeners.delete(response)));
    } else {
      this.#serveFile(request, response);
    }
  };

  remove(): void {
    rmSync(this.#out, { recursive: true, force: true });
  }
}

async function previewOf(path: string, languages: string[], words: Words, build: string): Promise<Files> {
  const checker = new DocumentChecker(languages);
  const course = await prepareCourse(path, checker);
  if (course) await checkAllAreListed(path, course.course, checker);
  const tell = (fault: Problem): string => String(problemReport(fault, words).message);
  for (const fault of checker.faults) console.error(tell(fault));
  return previewFiles(course, checker.faults, tell, build);
}

export const serveCommand: Command = {
  options: { port: { type: "string" }, languages: { type: "string" } },
  async run(path, options, words) {
    const port = Number(options.port ?? 8000);
    if (!Number.isInteger(port) || port < 0 || port > 65_535)
      throw new Problem("problem.bad-option", { name: "--port" });
    await readBytes(join(path, courseFile));
    const preview = new Preview((build) => previewOf(path, languagesIn(options), words, build));
    process.on("exit", () => preview.remove());
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
    await preview.rebuild();
    const server = createServer(preview.answer);
    await new Promise<void>((resolve, reject) => {
      server
        .on("error", () => reject(new Problem("problem.port-taken", { port: { label: String(port) } })))
        .listen(port, "127.0.0.1", resolve);
    });
    watch(path, { recursive: true }, (_, name) => /(^|[/\\])\./.test(name ?? "") || preview.rebuildSoon()).on(
      "error",
      preview.rebuildSoon,
    );
    return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
  },
};
