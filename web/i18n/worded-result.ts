import type { Message } from "../document/message.ts";
import type { Words } from "./words.ts";

/** Gives each of a result's notices its `message`, for readers outside the widget. */
export function withWordedNotices<Result extends { notices: Message[] }>(result: Result, words: Words): Result {
  return { ...result, notices: result.notices.map((notice) => ({ ...notice, message: words.tell(notice) })) };
}
