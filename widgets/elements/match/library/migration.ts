/** Release 1.0.0 kept a match and the one before it together, as `toccat.match`. They move to the shelf. */
import * as v from "valibot";
import type { Store } from "../../../platform/storage/store";
import type { Clock } from "../../../platform/surroundings";
import type { NewMatch, Shelf } from "../shelf";

const NAME = "match";
const FORMAT = {
  version: 1,
  schema: v.object({ record: v.string(), realDice: v.boolean(), view: v.string(), previous: v.string() }),
};

export const hasLaterSingleMatch = (store: Store): boolean => store.read(NAME, FORMAT).kind === "later";

/** It can run any number of times, in any number of tabs. The old item goes only when both are safely stored. */
export function migrate(store: Store, shelf: Shelf, clock: Clock): void {
  const matches = oldMatches(store, clock.now());
  const moved = matches.map((match) => {
    const id = idOf(match.record);
    return shelf.find(id) ?? shelf.add(match, id);
  });
  if (moved.length && moved.every(({ fault }) => fault === null)) store.remove(NAME);
}

function oldMatches(store: Store, now: number): NewMatch[] {
  const found = store.read(NAME, FORMAT);
  if (found.kind === "damaged") return [{ record: found.text }];
  if (found.kind !== "found") return [];
  const { record, previous, realDice, view: words } = found.value;
  const view = { flip: words.includes("flip"), mirror: words.includes("mirror") };
  const current = { record, realDice, view, played: now };
  // The earlier match had no dice or view of its own, and came back with these.
  return previous ? [current, { ...current, record: previous, played: now - 1 }] : [current];
}

/** The same record gets the same id in every tab. `crypto.subtle` would do, but needs HTTPS. */
function idOf(record: string): string {
  let hash = 0;
  for (const character of record) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) % 2 ** 47;
  return `first-${hash.toString(36)}`;
}
