/** The same numbers in every build (Park and Miller's generator). */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed * 7919;
  }

  share(): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }

  normal(mean: number, deviation: number, places = 0): number {
    const standard = Math.sqrt(-2 * Math.log(this.share())) * Math.cos(2 * Math.PI * this.share());
    return Number((mean + deviation * standard).toFixed(places));
  }
}
