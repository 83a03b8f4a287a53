/** Matches that come from outside, as a file or a link, and the link that sends one. */
import { LIMITS, MATCH_LINK_VERSION, MOST_RECORD_BYTES } from "../../../generated/constants";
import type { Linked, Match } from "../../../generated/types";
import { Refusal } from "../../../platform/engine/ask";
import { viewFrom } from "../../../values";
import { continues, type SavedMatch, type Shelf } from "../shelf";

export interface Shareable {
  match: Match;
  saved: SavedMatch;
}

/** The engine reads it, in `toccat/record/link.py`. Null if the match is too long for a link. */
export const linkTo = ({ match, saved }: Shareable): string | null =>
  match.packed && `v=${MATCH_LINK_VERSION}&dice=${saved.seed}&match=${match.packed}`;

/** The engine is given a file's bytes, and works out their encoding. */
export async function inHexadecimal(file: Blob): Promise<string> {
  if (file.size > MOST_RECORD_BYTES)
    throw new Refusal(
      `This file is too large: a record has at most ${LIMITS.record.toLocaleString("en")} characters.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A stored match only ever grows by a link. It gives the match to open, and what to tell the reader. */
export function shelveLinked({ match: { record, near }, seed }: Linked, shelf: Shelf): [SavedMatch, string] {
  const kept = shelf.list().filter(({ deleted }) => !deleted);
  const same = kept.find((each) => each.record === record);
  if (same) return [same, "This link has nothing new. It is a match that you already have."];
  const further = kept.find((each) => each.seed === seed && continues(each.record, record));
  if (further) return [further, "This is an older link. Here is that match as you have it now."];
  const [longest] = kept
    .filter((each) => continues(record, each.record))
    .sort((a, b) => b.record.length - a.record.length);
  if (longest) return [shelf.advance(longest, record), "This link continues your match."];
  const hasGoneAnotherWay = kept.some((each) => each.seed === seed);
  return [
    shelf.add({ record, seed, view: viewFrom(near) }),
    hasGoneAnotherWay
      ? "This link goes another way than your copy of the match. Both are kept, under My matches."
      : "The match from this link is now under My matches. Its dice rest on trust: nothing here can check them.",
  ];
}
