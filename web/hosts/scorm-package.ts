import { strToU8, zipSync } from "fflate";
import { fingerprint } from "../document/fingerprint.ts";
import { escapeHtml } from "./embedding.ts";

function manifest(id: string, title: string, paths: string[]): string {
  const files = paths.map((path) => `<file href="${escapeHtml(path.split("/").map(encodeURIComponent).join("/"))}"/>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="plainfit-${/^[\w-]+$/.test(id) ? id : fingerprint(id)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${escapeHtml(title)}</title>
      <item identifier="item" identifierref="page"><title>${escapeHtml(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">${files.join("")}</resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 zip of one page. */
export function scormPackage(
  id: string,
  title: string,
  page: string,
  others: [path: string, content: Uint8Array][] = [],
): Uint8Array {
  const files = { "index.html": strToU8(page), ...Object.fromEntries(others) };
  return zipSync({ "imsmanifest.xml": strToU8(manifest(id, title, Object.keys(files))), ...files });
}
