// Brython expects these of its surroundings. A worker has most of them, and the command's bare context none.

const nothing = (): undefined => undefined;

const expected = {
  self: globalThis,
  name: "",
  importScripts: nothing,
  WorkerGlobalScope: class {},
  WorkerNavigator: Object,
  Event: class {},
  CustomEvent: class {},
  addEventListener: nothing,
  dispatchEvent: nothing,
  queueMicrotask: nothing,
  setTimeout: nothing,
  performance: { now: Date.now },
  crypto: { getRandomValues: (bytes: Uint8Array) => bytes.map(() => 256 * Math.random()) },
  location: { href: "about:blank", origin: "", pathname: "" },
  navigator: { language: "en", userAgent: "" },
};

for (const [name, value] of Object.entries(expected))
  if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });

// It formats by the browser's language, and some systems name one that does not exist.
Object.defineProperty(navigator, "language", { value: "en" });

// Brython reports even the exceptions that a program catches.
Object.assign(globalThis, { console: { log: nothing, warn: nothing, error: nothing, info: nothing, debug: nothing } });

// Its own stand-in for browsers before 2024 does not work.
if (!("difference" in Set.prototype)) {
  Object.assign(Set.prototype, {
    difference(this: Set<unknown>, other: Set<unknown>): Set<unknown> {
      return new Set([...this].filter((item) => !other.has(item)));
    },
  });
}

export {};
