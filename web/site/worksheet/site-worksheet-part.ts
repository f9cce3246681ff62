// A part: only a worksheet needs Markdown in the browser.
import { fingerprint } from "../../document/fingerprint.ts";
import { Problem } from "../../document/message.ts";
import { textIn } from "../../exercises/common.ts";
import { elementHtml, escapeHtml, inertJson, pageHtml, singleFileHead } from "../../hosts/embedding.ts";
import { packHtml } from "../../hosts/pack-html.ts";
import { partsUsed } from "../../hosts/parts-used.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { localeOf } from "../../i18n/packs.ts";
import { siteText } from "../../i18n/site-words.ts";
import { type Block, blocksOf } from "../../markdown/blocks.ts";
import { type References, unknownName } from "../../markdown/references.ts";
import { type Sources, scriptOf } from "../builder/sources.ts";
import { languageName } from "../page.ts";
import { documentsOf, filledIn, type Item, languagesOf, type Worksheet } from "./worksheet.ts";

export { scormPackage } from "../../hosts/scorm-package.ts";

function referencesFor(language: LanguageCode, docId: string): References {
  const noFile = (address: string): never => {
    throw new Problem("worksheet.no-files", { path: { label: address } });
  };
  const unknown = (name: string): never => {
    throw unknownName(name);
  };
  return {
    docId,
    figure: ({ written }) => unknown(written),
    term: unknown,
    image: (address) => (address.startsWith("data:image/") ? address : noFile(address)),
    link: (address) => (/^([a-z][a-z\d+.-]*:|#)/i.test(address) ? address : noFile(address)),
    media: noFile,
    say: (key, args) => siteText(language, key, args),
  };
}

const blocksIn = (texts: Record<string, string>, language: LanguageCode): Block[] =>
  blocksOf(textIn(filledIn(texts), language).text);

/** Throws a Problem for what would not be shown as it was meant. */
export function textHtml(texts: Record<string, string>, language: LanguageCode, place: number): string {
  return blocksIn(texts, language)
    .map((block) => block.render(referencesFor(language, `${language}-${place}`)))
    .join("\n");
}

/** One page with all its languages, of which course/page/language-switch.ts shows one. */
export function worksheetPage(worksheet: Worksheet, sources: Sources): string {
  const { id, titles, items } = worksheet;
  const languages = languagesOf(worksheet);
  const [first = "en"] = languages;
  const spoken = (code: LanguageCode): string => `lang="${code}" dir="${localeOf(code).language.direction}"`;
  const inEach = (
    content: (language: LanguageCode) => string,
    writtenIn = (language: LanguageCode) => language,
  ): string =>
    `<div class="block prose">${languages.map((code) => `<div data-shown-in="${code}" ${spoken(writtenIn(code))}${code === first ? "" : " hidden"}>${content(code)}</div>`).join("")}</div>`;
  const itemHtml = (item: Item, place: number): string =>
    "text" in item
      ? inEach(
          (code) => textHtml(item.text, code, place),
          (code) => textIn(filledIn(item.text), code).language,
        )
      : `<div class="block live"><div>${elementHtml(item.document, "kind" in item.document ? {} : { id: `widget-${fingerprint(item.document)}` })}</div></div>`;
  const options = languages.map(
    (code) =>
      `<option value="${code}" ${spoken(code)} data-title="${escapeHtml(titles[code] ?? "")}">${escapeHtml(languageName(code))}</option>`,
  );
  const chooser =
    languages.length > 1
      ? `<header><select class="language" aria-label="${escapeHtml(siteText(first, "site.language"))}">${options.join("")}</select></header>`
      : "";

  const documents = documentsOf(worksheet);
  const listings = items.flatMap((item) =>
    "text" in item ? languages.flatMap((code) => blocksIn(item.text, code)) : [],
  );
  const parts = [
    ...languages.flatMap((code) => partsUsed(documents, code)),
    ...listings.flatMap(({ language }) => (language ? ["editor", language] : [])),
  ];
  const hasExercises = documents.some((document) => "kind" in document);
  return pageHtml({
    language: first,
    direction: localeOf(first).language.direction,
    title: titles[first] ?? "",
    head: singleFileHead({ ...sources, scripts: [scriptOf(sources, parts), sources.page] }),
    body: `${languages.map(packHtml).join("")}${chooser}<main class="lesson" data-page="worksheet/${id}">
${inEach((code) => `<h1>${escapeHtml(titles[code] ?? "")}</h1>`)}
${items.map(itemHtml).join("\n")}
<plainfit-score${hasExercises ? "" : ' style="display: none"'}></plainfit-score></main>
<script type="application/json" id="worksheet">${inertJson(worksheet, Number.POSITIVE_INFINITY)}</script>`,
  });
}
