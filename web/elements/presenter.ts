import { html, nothing } from "lit";
import type { WidgetState } from "../state/widget-state.ts";
import { button } from "../ui/fields.ts";

/** Lets a widget fill the screen. Where there is no full screen, as on an iPhone, it still covers the page. */
export class Presenter {
  readonly #element: HTMLElement;
  #state: WidgetState | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  get isOn(): boolean {
    return this.#state !== undefined;
  }

  start(state: WidgetState): void {
    this.#state = state;
    state.presentation.isOn = true;
    state.setAnswerHidden(true);
    // The page keeps its length, and so its place.
    this.#element.style.minHeight = `${this.#element.offsetHeight}px`;
    document.addEventListener("fullscreenchange", this.#onScreen);
    addEventListener("keydown", this.#onKey, true);
    this.#element.shadowRoot
      ?.querySelector(".root")
      ?.requestFullscreen?.()
      .catch(() => undefined);
  }

  end(): void {
    if (!this.#state) return;
    this.#state.presentation.isOn = false;
    this.#state.setAnswerHidden(false);
    this.#state = undefined;
    this.#element.style.minHeight = "";
    document.removeEventListener("fullscreenchange", this.#onScreen);
    removeEventListener("keydown", this.#onKey, true);
    if (this.#element.shadowRoot?.fullscreenElement) void document.exitFullscreen();
  }

  #onScreen = (): void => {
    if (!document.fullscreenElement) this.end();
  };

  #actionFor(state: WidgetState, { key, code }: KeyboardEvent): (() => void) | undefined {
    const { playback, words } = state;
    if (key === "Escape") return () => this.end();
    // On an Arabic or Cyrillic layout the key has another letter but the same place.
    if (/^[a-z]$/i.test(key) ? key.toLowerCase() === "a" : code === "KeyA")
      return () => state.setAnswerHidden(!state.hidesAnswer);
    const [ahead, behind] =
      words.language.direction === "rtl" ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
    const forward = (): void => playback.goTo(playback.step + 1);
    const back = (): void => playback.goTo(playback.step - 1);
    const stepping: Record<string, () => void> = {
      [ahead]: forward,
      [behind]: back,
      // A presenter's remote control sends these.
      PageDown: forward,
      PageUp: back,
      Home: () => playback.goTo(1),
      End: () => playback.goTo(playback.total),
      " ": () => (playback.isPlaying ? playback.pause() : playback.play()),
    };
    return state.may("steps") ? stepping[key] : undefined;
  }

  /** It listens first, so that a slide show around the widget does not turn its own pages. */
  #onKey = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    const isTyped = target instanceof Element && target.matches('input:not([type="range"]), select, [data-spot]');
    const isSlid = target instanceof Element && target.matches("input") && event.key.startsWith("Arrow");
    // A remote control must work wherever the focus was left.
    const isAlwaysOurs = ["PageDown", "PageUp", "Escape"].includes(event.key);
    if (!this.#state || ((isTyped || isSlid) && !isAlwaysOurs) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const action = this.#actionFor(this.#state, event);
    if (!action) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  };

  buttons(state: WidgetState): unknown {
    const { words } = state;
    const answer = button({
      label: words.say(state.hidesAnswer ? "present.show-answer" : "present.hide-answer"),
      press: () => state.setAnswerHidden(!state.hidesAnswer),
    });
    const toggle = button({
      label: words.say(this.isOn ? "present.end" : "present.start"),
      icon: this.isOn ? "close" : "screen",
      compact: true,
      press: () => (this.isOn ? this.end() : this.start(state)),
    });
    return html`${this.isOn ? answer : nothing}${toggle}`;
  }
}
