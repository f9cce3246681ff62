// Runs a program in a worker of its own, inside a frame that has no origin and whose policy allows no connection.

import frameScript from "#generated/program-frame.ts";
import workerScript from "#generated/program-worker.ts";
import { Problem } from "../document/message.ts";
import { type Job, type Outcome, type ProgramLanguage, programLimits, type Ran } from "./job.ts";
import { readRan } from "./read-ran.ts";
import { runtimeSource } from "./runtime-source.ts";
import type { Report } from "./walls/messages.ts";

const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
/** A script that the page's policy forbids gives no sign, and one that runs answers as the frame loads. */
const patienceMilliseconds = 3000;

const forbidden = (): Problem => new Problem("problem.programs-forbidden");

let frame: { element: HTMLIFrameElement; window: Promise<Window> } | undefined;

function openFrame(): Promise<Window> {
  if (frame?.element.isConnected) return frame.window;
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.style.setProperty("display", "none", "important");
  // A frame like this one is also held to its page's policy.
  const nonce = document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce?.replace(/[^\w+/=-]/g, "") ?? "";
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="${nonce}">${frameScript}</script>`;
  const window = new Promise<Window>((resolve, reject) => {
    addEventListener(
      "message",
      ({ source }) => source && source === element.contentWindow && resolve(element.contentWindow),
    );
    element.onload = () => setTimeout(() => reject(forbidden()), patienceMilliseconds);
  });
  // Outside the body, which pages draw anew.
  document.documentElement.append(element);
  frame = { element, window };
  spare.clear();
  return window;
}

async function startWorker(language: ProgramLanguage, inside: Promise<Window>): Promise<MessagePort> {
  const [window, runtime] = await Promise.all([inside, runtimeSource(language)]);
  const { port1, port2 } = new MessageChannel();
  window.postMessage(`${runtime};\n${workerScript}`, "*", [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Report>) =>
      data.kind === "ready"
        ? resolve(port1)
        : reject(data.kind === "failed" ? new Problem("problem.browser-too-old") : forbidden());
  });
}

/** A worker is used once, so the next is started ahead. */
const spare = new Map<ProgramLanguage, Promise<MessagePort>>();

export async function prepareRun(language: ProgramLanguage): Promise<void> {
  const inside = openFrame();
  if (!spare.has(language)) spare.set(language, startWorker(language, inside));
  // The run that needs it will say what is wrong.
  await spare.get(language)?.catch(() => undefined);
}

export async function runProgram(job: Job): Promise<Outcome> {
  const inside = openFrame();
  const starting = spare.get(job.language) ?? startWorker(job.language, inside);
  spare.delete(job.language);
  const port = await starting;
  let printed = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const ran = await new Promise<Ran>((resolve) => {
    timer = setTimeout(() => resolve({ end: "too-slow", returned: [] }), 1000 * programLimits.seconds);
    let reports = 0;
    port.onmessage = ({ data }: MessageEvent<Report | null>) => {
      // A program can send messages of its own, and no honest one sends more than it may print.
      if (data?.kind === "full" || ++reports > 2 * programLimits.printed)
        resolve({ end: "too-much-output", returned: [] });
      else if (data?.kind === "printed") printed = (printed + data.text).slice(0, programLimits.printed);
      else if (data?.kind === "ran") resolve(readRan(data.text));
    };
    port.postMessage(JSON.stringify(job));
  });
  clearTimeout(timer);
  port.onmessage = null;
  port.postMessage(null);
  void prepareRun(job.language);
  return { ...ran, printed };
}
