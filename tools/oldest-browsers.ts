/** The oldest that run Plainfit. They are the first with container queries, and for Safari with SIMD in WebAssembly. */
export const oldestBrowsers = { chrome: "105", firefox: "110", safari: "16.4" };

export const styleTargets = Object.entries(oldestBrowsers).map(([name, version]) => name + version);

/** Scripts can be read by somewhat older ones, so that those can be told that they are too old. */
export const scriptTargets = ["firefox90", "safari16"];
