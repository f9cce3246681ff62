import { type Message, Problem } from "../../document/message.ts";
import { messagesIn } from "../../i18n/catalogues.ts";
import { type LanguageCode, ownLanguageFor } from "../../i18n/languages.ts";
import { messageFault } from "../../i18n/pack-faults.ts";
import { joinedPack, type Pack } from "../../i18n/packs.ts";
import { storePack } from "../stored-packs.ts";

/** One language's pack while it is being written. Each change is kept at once, so two tabs can work on it together. */
export class Translation {
  readonly code: LanguageCode;
  /** Why the last change could not be kept in the browser. */
  trouble: Message | undefined;

  constructor(code: LanguageCode) {
    this.code = code;
  }

  get pack(): Pack {
    return joinedPack(this.code);
  }

  /** Every message, and any that an opened pack has besides. */
  get keys(): string[] {
    return Object.keys({ ...messagesIn("en"), ...this.pack.messages }).sort();
  }

  /** What is shown where the pack has nothing. */
  standIn(key: string): string {
    return messagesIn(ownLanguageFor(this.code))[key] ?? "";
  }

  faults(): Map<string, Message> {
    const faults = Object.entries(this.pack.messages).map(([key, text]) => [key, messageFault(key, text)] as const);
    return new Map(faults.flatMap(([key, fault]) => (fault ? [[key, fault]] : [])));
  }

  /** None takes the pack away. */
  replace(pack: Pack | undefined): void {
    this.trouble = undefined;
    try {
      storePack(this.code, pack);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.trouble = error;
    }
  }

  change(changes: Partial<Pack>): void {
    const { pack } = this;
    this.replace({ ...pack, ...changes, messages: { ...pack.messages, ...changes.messages } });
  }

  /** A printed pack has every message, so those that are still as we wrote them do not count as translated. */
  add({ $schema: _, messages, ...settings }: Pack): void {
    const translated = Object.entries(messages).filter(
      ([key, text]) => text.trim() !== "" && text !== this.standIn(key),
    );
    this.change({ ...settings, messages: Object.fromEntries(translated) });
  }
}
