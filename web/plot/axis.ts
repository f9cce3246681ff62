import { nice, tickStep, ticks } from "d3-array";
import type { Words } from "../i18n/words.ts";
import { magnitudeOf } from "../i18n/write-number.ts";

export type Domain = readonly [min: number, max: number];

export interface Axis {
  title: string;
  domain: Domain;
  /** On an axis of labels, the one at each whole number. */
  labels?: string[] | undefined;
  /** Whether no label may be skipped for lack of room. */
  namesAll?: boolean;
  /** Ticks only at whole numbers. */
  isWhole?: boolean | undefined;
  /** Positions are powers of ten. */
  isLogarithmic?: boolean | undefined;
}

export interface Tick {
  value: number;
  text: string;
}

/** A domain with round ends and some room around the values. */
export function roomyDomain(min = 0, max = 1, margin = 0.06): Domain {
  const room = (max - min) * margin || Math.abs(max) * 0.1 || 1;
  return nice(min - room, max + room, 20) as [number, number];
}

export function ticksOf(
  { domain: [min, max], labels, namesAll, isWhole, isLogarithmic }: Axis,
  count: number,
  words: Words,
): Tick[] {
  if (labels) {
    const stride = namesAll ? 1 : Math.ceil(labels.length / (2 * count));
    return labels.map((text, value) => ({ value, text })).filter(({ value }) => value % stride === 0);
  }
  const values = ticks(min, max, isLogarithmic ? Math.max(count, Math.min(6, max - min)) : count).filter(
    (value) => !(isWhole || isLogarithmic) || Number.isInteger(value),
  );
  if (isLogarithmic)
    return values.map((value) => ({
      value,
      text: Math.abs(value) > 4 ? words.mention({ formula: [10, "^", value] }) : words.number(10 ** value),
    }));
  const power = magnitudeOf(tickStep(min, max, count));
  if (power > 6)
    return values.map((value) => ({
      value,
      text: words.mention(value === 0 ? 0 : { formula: [value / 10 ** power, "×", 10, "^", power] }),
    }));
  const extraDigits = magnitudeOf(Math.max(-min, max)) - magnitudeOf(tickStep(min, max, count));
  return values.map((value) => ({ value, text: words.number(value, extraDigits) }));
}

/** The power of ten that a dragged value is rounded to, so that the table gets numbers that one would type. */
export function grainOf({ domain: [min, max], labels }: Axis): number {
  return labels ? 1 : 10 ** magnitudeOf((max - min) / 40);
}

export function snapped(axis: Axis, value: number): number {
  const [min, max] = axis.labels ? [0, axis.labels.length - 1] : axis.domain;
  const grain = grainOf(axis);
  return Number((Math.round(Math.max(min, Math.min(max, value)) / grain) * grain).toPrecision(15));
}
