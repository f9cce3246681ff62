import { strToU8, zipSync } from "fflate";
import { escapeHtml } from "../hosts/embedding.ts";
import type { Course } from "./prepare.ts";
import { eachPage, type Files, selfContained } from "./publish.ts";

function manifest(id: string, title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="plainfit-${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${escapeHtml(title)}</title>
      <item identifier="item" identifierref="page"><title>${escapeHtml(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
}

export const scormPackages = (course: Course): Files =>
  new Map(
    eachPage(course).map(([lesson, language]) => [
      `${lesson.name}.${language}.zip`,
      zipSync({
        "imsmanifest.xml": strToU8(
          manifest(`${course.course.id}-${lesson.name}-${language}`, lesson.texts[language]?.title ?? ""),
        ),
        "index.html": strToU8(selfContained(course, lesson, language, true)),
      }),
    ]),
  );
