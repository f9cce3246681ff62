// The service worker. `plainfit build` puts the list of the site's files before it.
import { getCacheKeyForURL, matchPrecache, precacheAndRoute } from "workbox-precaching";

interface PageRequest extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as EventTarget & {
  plainfitFiles: { url: string; revision: string }[];
  skipWaiting(): void;
  clients: { claim(): void };
};

const patienceMilliseconds = 2500;

/** A learner who is online gets the author's correction at once, and not a visit later. */
async function freshPage(address: string): Promise<Response> {
  const fresh = fetch(address, { cache: "no-cache" }).then(
    (response) => (response.ok && !response.redirected ? response : undefined),
    () => undefined,
  );
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMilliseconds));
  return (await Promise.race([fresh, tooLate])) ?? (await matchPrecache(address)) ?? fetch(address);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event as PageRequest;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode !== "navigate" || !getCacheKeyForURL(address)) return;
  (event as PageRequest).respondWith(freshPage(address));
});

precacheAndRoute(worker.plainfitFiles, { ignoreURLParametersMatching: [/./] });
// It drops its own outdated files. Workbox's cleanupOutdatedCaches would also drop those of a course in a subfolder.
// A new version takes over at once. Progress is in local storage, which this does not touch.
worker.skipWaiting();
worker.addEventListener("activate", () => worker.clients.claim());
