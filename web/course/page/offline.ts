// The service worker. `plainfit build` puts the list of the site's files before it.
import { precacheAndRoute } from "workbox-precaching";

const worker = globalThis as unknown as EventTarget & {
  plainfitFiles: { url: string; revision: string }[];
  skipWaiting(): void;
  clients: { claim(): void };
};

precacheAndRoute(worker.plainfitFiles, { ignoreURLParametersMatching: [/./] });
// It drops its own outdated files. Workbox's cleanupOutdatedCaches would also drop those of a course in a subfolder.
// A new version takes over at once. Progress is in local storage, which this does not touch.
worker.skipWaiting();
worker.addEventListener("activate", () => worker.clients.claim());
