const longestPast = 200;

/** Undo and redo over states that are never changed in place. */
export class History<State> {
  present: State;
  #past: State[] = [];
  #future: State[] = [];
  #gesture: unknown;

  constructor(first: State) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The state that the last change, or the last undo, has left. */
  get left(): State | undefined {
    return this.#future.at(-1) ?? this.#past.at(-1);
  }

  /** States that follow each other in one `gesture`, such as a drag, are undone together. */
  record(state: State, gesture?: unknown): void {
    if (state === this.present) return;
    if (gesture === undefined || gesture !== this.#gesture)
      this.#past = [...this.#past.slice(1 - longestPast), this.present];
    this.#gesture = gesture;
    this.#future = [];
    this.present = state;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.#gesture = undefined;
  }
}
