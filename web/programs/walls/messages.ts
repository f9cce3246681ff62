/** From the worker, through the frame, to the page. `forbidden`: the page's policy lets no program run. */
export type Report = { kind: "ready" | "full" | "forbidden" } | { kind: "printed" | "ran"; text: string };
