/** The number by which the page and the shipped answers know a combination of readings. */
import { READINGS } from "../../generated/constants";

/** Each reading switched from its default, like `doublet-hit=once`. Its place in this list is its bit. */
export const SWITCHED_READINGS = Object.entries(READINGS).map(([name, [, other]]) => `${name}=${other}`);

export function numberOf(readings: string): number {
  const words = readings.split(" ");
  return SWITCHED_READINGS.reduce(
    (number, word, bit) => (words.includes(word) ? number + 2 ** bit : number),
    0,
  );
}
