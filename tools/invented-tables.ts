// Tables made up for teaching. Each function says what is true of its world, so a lesson can be checked against that.

import { Dice } from "./dice.ts";

type Heading = string | { name: string; values: string[] };
type Row = (number | string)[];

function tableOf(
  columns: Heading[],
  count: number,
  seed: number,
  rowAt: (dice: Dice, row: number) => Row,
): { columns: Heading[]; rows: Row[] } {
  const dice = new Dice(seed);
  return { columns, rows: Array.from({ length: count }, (_, row) => rowAt(dice, row)) };
}

/** Bakeries and accidents both follow the number of people, and have nothing else to do with each other. */
const towns = () =>
  tableOf(["people", "bakeries", "accidents"], 80, 3, (dice) => {
    const people = 100 * Math.round(10 ** dice.normal(2.2, 0.5, 3));
    const per = (count: number): number =>
      Math.max(1, Math.round((people / count) * Math.exp(dice.normal(0, 0.25, 3))));
    return [people, per(700), per(250)];
  });

/** Three pumps in a hundred are faulty. They shake more and run hotter, but not always by much. */
const pumps = () =>
  tableOf(["vibration", "temperature", { name: "pump", values: ["sound", "faulty"] }], 1000, 5, (dice, row) => {
    const isFaulty = row % 100 === 17 || row % 100 === 48 || row % 100 === 83;
    return [dice.normal(isFaulty ? 5.7 : 4, 1, 1), dice.normal(isFaulty ? 69 : 60, 6), isFaulty ? "faulty" : "sound"];
  });

/** Illness raises the marker in everyone, but a child's is lower to begin with. Nearly all of the first 300 rows are adults. */
const clinic = () =>
  tableOf(["marker", "temperature", "patient", "ill"], 500, 2, (dice, row) => {
    const isChild = row < 300 ? row % 50 === 7 : row % 2 === 1;
    const isIll = dice.share() < 0.4;
    return [
      dice.normal((isChild ? 30 : 50) + (isIll ? 22 : 0), 7),
      dice.normal(isIll ? 37.4 : 37, 0.5, 1),
      isChild ? "child" : "adult",
      isIll ? "yes" : "no",
    ];
  });

/** All towns are equally able, but those who hired favoured the north. Northerners mostly live near the office. */
const applicants = () =>
  tableOf(["test score", "experience", "distance", "town", "hired"], 600, 4, (dice, row) => {
    const town = row % 50 === 0 ? "islands" : row % 2 === 0 ? "north" : "south";
    const [score, years] = [Math.min(100, dice.normal(60, 12)), Math.max(0, dice.normal(6, 3))];
    const distance = Math.max(1, dice.normal(town === "north" ? 8 : 26, 4));
    const merit = (score - 60) / 6 + (years - 6) / 4 + (town === "north" ? 1.4 : -1.8);
    return [score, years, distance, town, dice.share() < 1 / (1 + Math.exp(-merit)) ? "yes" : "no"];
  });

/** Rain, sun and fertiliser make the harvest. The farmer's shoes and lucky number have nothing to do with it. */
const farms = () =>
  tableOf(["rain", "sun", "fertiliser", "shoe size", "lucky number", "harvest"], 40, 6, (dice) => {
    const [rain, sun, fertiliser] = [dice.normal(500, 100), dice.normal(1500, 200), dice.normal(80, 20)];
    const idle = [dice.normal(42, 2), Math.ceil(99 * dice.share())];
    return [rain, sun, fertiliser, ...idle, dice.normal(0.08 * rain + 0.012 * sun + 0.25 * fertiliser, 4)];
  });

export const inventedTables = () => ({
  towns: towns(),
  pumps: pumps(),
  clinic: clinic(),
  applicants: applicants(),
  farms: farms(),
});
