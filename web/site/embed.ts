// The page that an iframe shows: one experiment or exercise, which its own address holds.
import { loadMessages } from "../i18n/catalogues.ts";
import "../plainfit.ts";
import { fingerprint } from "../document/fingerprint.ts";
import { documentIn, linkIn } from "../document/link.ts";
import { Problem } from "../document/message.ts";
import { standalone, tagFor } from "../hosts/embedding.ts";
import { reportHeight } from "../hosts/report-height.ts";
import { Words } from "../i18n/words.ts";
import { addressSetting, firstLanguage, setPageLanguage } from "./page.ts";

const language = firstLanguage();
setPageLanguage(language, "Plainfit");
const main = document.body.appendChild(document.createElement("main"));
document.body.className = "framed";
try {
  const given = Object(
    documentIn(linkIn(location.hash.replace("#embed", "#plainfit")) ?? { version: 1, id: "", packed: "" }),
  );
  const element = document.createElement(tagFor(given));
  Object.assign(element.dataset, {
    document: JSON.stringify(given),
    page: "kind" in given ? standalone : `embed ${fingerprint(given)}`,
    postTo: addressSetting("post-to") ?? "",
  });
  main.append(element, "kind" in given ? document.createElement("plainfit-score") : "");
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  void loadMessages(language).then(() => {
    main.textContent = new Words({ language }).tell(error);
  });
}
addEventListener("hashchange", () => location.reload());
reportHeight();
