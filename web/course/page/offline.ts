// The service worker. `plainfit build` puts the list of the site's files before it.
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

const worker = globalThis as unknown as EventTarget & {
  plainfitFiles: { url: string; revision: string }[];
  skipWaiting(): void;
  clients: { claim(): void };
};

precacheAndRoute(worker.plainfitFiles, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// A new version takes over at once. Progress is in local storage, which this does not touch.
worker.skipWaiting();
worker.addEventListener("activate", () => worker.clients.claim());
