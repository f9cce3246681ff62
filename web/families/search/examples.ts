import { generated, type Showcase, stored, tableless } from "../../gallery/example.ts";

export const showcase: Showcase = {
  shelves: {
    search: [
      tableless("ones", "genetic", { problem: "ones", population: 12, generations: 15 }),
      stored("landscape", { version: 1, model: { name: "genetic", params: { generations: 15 } }, seed: 1 }),
      generated("evolving-line", "line", 30, 0.7, {
        model: { name: "genetic-line", params: { population: 40, generations: 20 } },
        queries: [[5]],
      }),
    ],
  },
  controls: { ones: "population mutation", landscape: "mutation seed", "evolving-line": "generations mutation" },
  sketches: {
    ones: `<text x="60" y="26" font-size="16">1101 0010</text><text x="60" y="46" font-size="16">0110 1111</text><text class="c1" x="60" y="70" font-size="16">1101 1111</text>`,
    population: `<path class="line" d="M6 70q10-26 20-14t20-16 20-4 20-24 28 38"/><path class="line c0" stroke-linecap="round" stroke-width="6" d="M82 14h0M88 12h0M94 14h0M58 36h0"/><path class="c1" d="M16 52l5-9 5 9z"/>`,
  },
  // The prompt has the fitnesses, since an exercise shows no population.
  figures: ({ learned: { firstFitnesses } }) =>
    Array.isArray(firstFitnesses) && firstFitnesses.length <= 20
      ? [
          {
            key: "roulette",
            ask: "/learned/firstChances/0",
            args: { fitnesses: firstFitnesses.map((fitness) => ({ label: Number(fitness.toPrecision(4)) })) },
          },
        ]
      : [],
};
