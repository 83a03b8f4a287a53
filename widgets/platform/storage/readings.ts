/** The reader's readings, as the engine writes them: only those that differ from the defaults. */
import * as v from "valibot";
import { READINGS } from "../../generated/constants";
import type { Fault, Store } from "./store";

const NAME = "readings";
const FORMAT = { version: 1, schema: v.string() };
/** Each reading as it is written when it is switched from its default, like `doublet-hit=once`. */
const SWITCHED = Object.entries(READINGS).map(([name, [, other]]) => `${name}=${other}`);

const inOrder = (words: string[]): string => SWITCHED.filter((word) => words.includes(word)).join(" ");

export const readersReadings = (store: Store): string => inOrder(store.get(NAME, FORMAT)?.split(" ") ?? []);

/** The number by which the page and the shipped answers know a combination. Each reading has one bit. */
export function numberOf(readings: string): number {
  const words = readings.split(" ");
  return SWITCHED.reduce((number, word, bit) => (words.includes(word) ? number + 2 ** bit : number), 0);
}

/** It changes one reading in what storage holds now, which another tab may have added to. */
export function chooseReading(store: Store, name: string, value: string): void {
  const rest = readersReadings(store)
    .split(" ")
    .filter((word) => !word.startsWith(`${name}=`));
  store.write(NAME, FORMAT, inOrder([...rest, `${name}=${value}`]));
}

export const resetReadings = (store: Store): void => store.write(NAME, FORMAT, "");

export const readingsFault = (store: Store): Fault | null =>
  store.read(NAME, FORMAT).kind === "later" ? "later" : store.faultOf(NAME);
