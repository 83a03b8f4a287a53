/** Opening a match from the shelf, and keeping the page in line with what the shelf holds. */
import * as v from "valibot";
import { refused } from "../../framework/controller";
import { type Ask, orRefusal, Refusal } from "../../platform/engine/ask";
import type { Store } from "../../platform/storage/store";
import { type Game, gameAsStored, openGame } from "./game";
import { BECAME_TWO } from "./playing";
import type { SavedMatch, Shelf } from "./shelf";
import type { Changes, MatchState } from "./state";

/** Where the tab keeps the id of the match that a page has open, for a reload. */
const openMatchOn = (isCoachsPage: boolean): string => (isCoachsPage ? "open-coached-match" : "open-match");
const OPEN_MATCH_FORMAT = { version: 1, schema: v.string() };

const NO_MATCH_OPEN: Changes = { game: null, screen: { kind: "setup" } };

export const rememberOpenMatch = (tabStore: Store, isCoachsPage: boolean, id: string): void =>
  tabStore.write(openMatchOn(isCoachsPage), OPEN_MATCH_FORMAT, id);

/** The one that this tab had open, or else the last played of those that belong on the page. */
export function lastMatchOpened(
  shelf: Shelf,
  tabStore: Store,
  isCoachsPage: boolean,
  ask: Ask,
): Changes | Promise<Changes> {
  const kept = shelf.list().filter(({ deleted }) => !deleted);
  const open = tabStore.read(openMatchOn(isCoachsPage), OPEN_MATCH_FORMAT);
  const last =
    kept.find(({ id }) => open.kind === "found" && id === open.value) ??
    kept.find(({ coached }) => coached || !isCoachsPage);
  return last ? opened(last, NO_MATCH_OPEN, ask) : NO_MATCH_OPEN;
}

/** `otherwise` is for a match that does not load. */
export async function opened(saved: SavedMatch, otherwise: Changes, ask: Ask): Promise<Changes> {
  const game = await orRefusal(openGame(saved, ask));
  return game instanceof Refusal
    ? { ...otherwise, ...unreadable(saved, game) }
    : { game, screen: { kind: "play" } };
}

/** The open match as it is stored now. `newId` is its id if it has had to become two. */
export async function followed(
  game: Game,
  newId: string | undefined,
  shelf: Shelf,
  ask: Ask,
): Promise<Changes> {
  const saved = shelf.find(newId ?? game.saved.id);
  if (!saved || saved.deleted) return NO_MATCH_OPEN;
  const current = await orRefusal(gameAsStored(game, saved, ask));
  if (current instanceof Refusal) return { ...NO_MATCH_OPEN, ...unreadable(saved, current) };
  return newId ? { game: current, message: BECAME_TWO } : { game: current };
}

const unreadable = (saved: SavedMatch, { note }: Refusal): Changes => ({
  unread: saved.record,
  message: refused({
    ...note,
    text: `The saved match does not load. Its text is under “Save or load a record”. ${note.text}`,
  }),
});

/** With one more match of the list put into words, or null if all are. */
export async function withNextSummary({ matches, summaries }: MatchState, ask: Ask): Promise<Changes | null> {
  const match = matches.find(({ id, record }) => summaries[id]?.record !== record);
  if (!match) return null;
  const { id, record } = match;
  const answer = await orRefusal(ask("match.summary", { record }));
  const summary =
    answer instanceof Refusal ? { players: "A match that does not load", standing: answer.message } : answer;
  return { summaries: { ...summaries, [id]: { ...summary, record } } };
}
