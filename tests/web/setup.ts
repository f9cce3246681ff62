import { loadAllMessages } from "../../web/i18n/site-words.ts";

await loadAllMessages();
