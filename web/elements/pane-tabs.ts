import { html, nothing } from "lit";
import type { MessageKey } from "../i18n/words.ts";
import { button } from "../ui/fields.ts";
import type { Stage } from "../views/stage.ts";

export interface Tab {
  title: MessageKey;
  content: unknown;
}

/** The open one of the tabs under the picture, and of those in its frame. */
export class OpenTabs {
  panes: MessageKey | undefined;
  frame: MessageKey | undefined;
}

/** One of some contents at a time. Until the learner picks one it is `first`, if that has any content. */
export function tabbed(stage: Stage, place: keyof OpenTabs, all: Tab[], first?: MessageKey): unknown {
  const tabs = all.filter(({ content }) => content !== nothing);
  const memory = stage.memory(OpenTabs);
  const open = tabs.find(({ title }) => title === (memory[place] ?? first)) ?? tabs[0];
  const buttons = tabs.map(({ title }) =>
    button({
      label: stage.words.say(title),
      pressed: title === open?.title,
      press() {
        memory[place] = title;
        stage.update();
      },
    }),
  );
  return html`${tabs.length > 1 ? html`<div class="tabs of-${place}">${buttons}</div>` : nothing}${open?.content}`;
}
