import stringify from "json-stringify-pretty-compact";
import { fragmentFor } from "../document/link.ts";

// An experiment or an exercise as text for other pages. Whatever it holds stays text in each of them.

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** No sign in it can end a script or a fence, or be taken for a template's own. */
export const inertJson = (document: unknown, maxLength = 110): string =>
  stringify(document, { maxLength }).replace(/"(?:\\.|[^"\\])*"/g, (text) =>
    text.replace(/[<>&`{}$\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );

/** The `data-page` of an exercise that is published by itself. Its id alone then names it, wherever its file goes. */
export const standalone = "standalone";

export const tagFor = (document: object): string => ("kind" in document ? "plainfit-exercise" : "plainfit-widget");

export function elementHtml(document: object, attributes: Record<string, string> = {}, maxLength?: number): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<${tagFor(document)}${written.join("")}><script type="application/json">\n${inertJson(document, maxLength)}\n</script></${tagFor(document)}>`;
}

export const markdownFence = (document: object): string => `\`\`\`plainfit\n${inertJson(document)}\n\`\`\``;

/** A script's source between its tags. In source these signs stand only in strings and patterns, where \x3c is "<". */
export const inlineScript = (source: string): string =>
  `<script>${source.replace(/<(?=!--|\/?script)/gi, "\\x3c")}</script>`;

export const frameAddress = (page: string, document: object, language: string): string =>
  `${page}?lang=${language}${fragmentFor(document).replace("#plainfit", "#embed")}`;

export interface Page {
  language: string;
  direction: string;
  title: string;
  head: string;
  body: string;
}

export const pageHtml = ({ language, direction, title, head, body }: Page): string => `<!doctype html>
<html lang="${language}" dir="${direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`;

/** All that a page needs to work with nothing beside it, with the licences of what is in that. */
export function singleFileHead({
  styles,
  scripts,
  licences,
}: {
  styles: string;
  scripts: string[];
  licences: string;
}): string {
  const notices = `<script type="text/plain" id="licences">\n${licences.replace(/<(?=!--|\/?script)/gi, "< ")}\n</script>`;
  return [`<link rel="icon" href="data:,"><style>${styles}</style>`, ...scripts.map(inlineScript), notices].join("\n");
}
