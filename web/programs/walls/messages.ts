/** From the worker, through the frame, to the page. `forbidden`: the page's policy lets no program run. `failed`: the runtime cannot start. */
export type Report = { kind: "ready" | "full" | "forbidden" | "failed" } | { kind: "printed" | "ran"; text: string };
