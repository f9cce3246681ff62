import { readMessages } from "../../tools/messages.ts";

export function messagesOf(language) {
  const { page, site } = readMessages(language);
  return { ...page, ...site };
}

export const english = messagesOf("en");
