/** Matches that come from outside, as a record or a link, and the link that sends one. */
import { said } from "../../framework/controller";
import { MATCH_LINK_VERSION } from "../../generated/constants";
import type { Received } from "../../generated/types";
import type { Ask } from "../../platform/engine/ask";
import { viewFrom } from "../../values";
import { type Game, openGame } from "./game";
import { beginReview } from "./review";
import { continues, type SavedMatch, type Shelf } from "./shelf";
import type { Changes } from "./state";

/** The engine reads it, in `toccat/record/link.py`. Null if the match is too long for a link. */
export const linkTo = ({ match, saved }: Game): string | null =>
  match.packed && `v=${MATCH_LINK_VERSION}&dice=${saved.seed}&match=${match.packed}`;

export async function afterLoading({ record, near }: Received, shelf: Shelf, ask: Ask): Promise<Changes> {
  const game = await openGame(shelf.add({ record, view: viewFrom(near) }), ask);
  return {
    game,
    screen: { kind: "review", review: await beginReview(game, ask) },
    unread: "",
    message: said("The record is loaded. Step through it, or play on."),
  };
}

export async function afterLink(text: string, shelf: Shelf, ask: Ask): Promise<Changes> {
  const { match, seed } = await ask("match.read_link", { text });
  const [saved, news] = shelved(match, seed, shelf);
  const game = await openGame(saved, ask);
  if (!match.is_over) return { game, screen: { kind: "play" }, message: said(news) };
  return { game, screen: { kind: "review", review: await beginReview(game, ask) }, message: said(news) };
}

/** A stored match only ever grows by a link. It gives the match to open, and what to tell the reader. */
function shelved({ record, near }: Received, seed: number, shelf: Shelf): [SavedMatch, string] {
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
