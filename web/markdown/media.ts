import { escapeHtml } from "../hosts/embedding.ts";
import { refuse } from "./inline.ts";
import type { References } from "./references.ts";

const isRemote = (address: string): boolean => /^https?:\/\//i.test(address);

export function playerFor(address: string): "video" | "audio" | undefined {
  const path = address.replace(/[?#].*/, "");
  return /\.(mp4|m4v|webm|ogv|mov)$/i.test(path)
    ? "video"
    : /\.(mp3|m4a|ogg|oga|opus|wav|flac)$/i.test(path)
      ? "audio"
      : undefined;
}

/** "1m30s" or "90", in seconds. */
const secondsIn = (time: string): number =>
  [...time.matchAll(/(\d+)([hms]?)/g)].reduce(
    (sum, [, count, unit]) => sum + Number(count) * (unit === "h" ? 3600 : unit === "m" ? 60 : 1),
    0,
  );

/** The player's address, for a video's ordinary page on a host that we know. */
function embedded({ hostname, pathname, searchParams }: URL): string | undefined {
  if (/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(hostname)) {
    const start = secondsIn(searchParams.get("t") ?? searchParams.get("start") ?? "");
    const id = encodeURIComponent(searchParams.get("v") ?? pathname.split("/").findLast(Boolean) ?? "");
    return `https://www.youtube-nocookie.com/embed/${id}?autoplay=1${start ? `&start=${start}` : ""}`;
  }
  const [, id, key] = (/^(www\.)?vimeo\.com$/.test(hostname) && /^\/(\d+)(?:\/(\w+))?/.exec(pathname)) || [];
  return id && `https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ""}`;
}

function urlOf(address: string): URL {
  try {
    return new URL(address);
  } catch {
    return refuse("problem.course-video", address);
  }
}

export const isMedia = (address: string): boolean =>
  playerFor(address) !== undefined || (isRemote(address) && embedded(urlOf(address)) !== undefined);

/** A player for a file of the course's. For another host it is only a link, which page/media.ts replaces when it is pressed. */
export function mediaHtml(address: string, title: string, references: References): string {
  const player = playerFor(address);
  if (!isRemote(address)) {
    if (!player) refuse("problem.course-video", address);
    const label = title && ` aria-label="${escapeHtml(title)}"`;
    return `<${player} controls playsinline preload="none" src="${escapeHtml(references.media(address))}"${label}></${player}>`;
  }
  const url = urlOf(address);
  const source = embedded(url) ?? url.href;
  const note = references.say("course.load-video", { host: { label: new URL(source).hostname.replace(/^www\./, "") } });
  const kind = player ?? "iframe";
  const link = `class="remote ${kind}" href="${escapeHtml(url.href)}" target="_blank" rel="noreferrer"`;
  const data = `data-player="${kind}" data-source="${escapeHtml(source)}" data-title="${escapeHtml(title)}"`;
  return `<a ${link} ${data}><b aria-hidden="true">▶</b><span>${escapeHtml(note)}</span></a>`;
}
