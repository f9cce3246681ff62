import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { messagesOf } from "../web/locales.ts";

export const caseOf = (name) => JSON.parse(readFileSync(`tests/fixtures/cases/${name}.json`, "utf8")).experiment;
export const delivery = { ...caseOf("knn-delivery"), queries: [[140, 10, 30]] };
export const messageIn = (language, key) => messagesOf(language)[key];

export const tag = (document, attributes = "", name = "plainfit-widget") =>
  `<${name} ${attributes}><script type="application/json">${JSON.stringify(document).replaceAll("<", "\\u003c")}</script></${name}>`;

/** Serves the checkout on loopback. `?header-name=value` adds a header to the response. */
export async function serve() {
  const files = sirv(".", { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of new URL(request.url, "http://localhost").searchParams) {
      if (name.startsWith("content-")) response.setHeader(name, value);
    }
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}
