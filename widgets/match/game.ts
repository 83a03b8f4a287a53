/** The match on the board: what the engine says of its record, and the play that a person is making. */
import { type Ask, Refusal } from "../engine/ask";
import { MOST_POINTS } from "../generated/constants";
import type { Action, Hints, Match, Note, Side, Update } from "../generated/types";
import { type Mover, newMover, retraced } from "../turn/mover";
import { type Dice, isSame, type Move } from "../values";
import type { SavedMatch } from "./shelf";

/** How many entries of the log are news when a match is opened. */
const NEWS_ON_OPENING = 2;

export interface Game {
  /** Its entry, as this tab last read or wrote it. */
  saved: SavedMatch;
  match: Match;
  /** The notes of each action. */
  log: Note[][];
  /** Where the log stood when a person last acted. */
  newsFrom: number;
  mover: Mover;
  hints: Hints | null;
  /** Whether the last action was made in another tab, which will then make the computer's too. */
  isFollowing: boolean;
}

/** `before` is needed where the update has only the end of the log. */
export function gameAfter(update: Update, saved: SavedMatch, before?: Game): Game {
  const { match, position, dice, start, known } = update;
  const log = [...(before?.log.slice(0, known) ?? []), ...update.log];
  return {
    saved,
    match,
    log,
    newsFrom: before ? before.newsFrom : Math.max(log.length - NEWS_ON_OPENING, 0),
    mover: newMover({ position, dice, readings: null, view: saved.view }, [start]),
    hints: null,
    isFollowing: false,
  };
}

export const openGame = async (saved: SavedMatch, ask: Ask): Promise<Game> =>
  gameAfter(await ask("match.load", { record: saved.record, view: saved.view }), saved);

/** The game as storage has it now. If only its settings have changed, a half-made play stays. */
export async function gameAsStored(game: Game, saved: SavedMatch, ask: Ask): Promise<Game> {
  if (saved.record !== game.saved.record) return { ...(await openGame(saved, ask)), isFollowing: true };
  if (isSame(saved.view, game.mover.view)) return { ...game, saved };
  const { mover } = await openGame(saved, ask);
  return { ...game, saved, mover: await retraced(mover, game.mover, ask) };
}

/** Real dice are thrown for the computer too, and typed in. */
export const isComputersTurn = ({ match, saved }: Game): boolean =>
  match.computer_decides || (match.phase === "throw" && match.actor === match.computer && !saved.realDice);

export const canUndoAction = ({ match, saved }: Game): boolean =>
  saved.realDice ? match.can_undo_with_real_dice : match.can_undo;

function throwOf({ phase, actor }: Match, dice: Dice): Action {
  const [white, black] = dice;
  return phase === "draw" ? { kind: "Draw", white, black } : { kind: "ThrowDice", side: actor, throw: dice };
}

export async function nextThrow({ match, saved }: Game, ask: Ask): Promise<Action> {
  const number = match.throws;
  return throwOf(
    match,
    saved.takenBack[number] ?? (await ask("match.dice", { seed: saved.seed, number })).dice,
  );
}

export async function typedThrow({ match }: Game, text: string, ask: Ask): Promise<Action> {
  if (!text.trim()) throw new Refusal("The field for the dice is empty. Type the two numbers, like 65.");
  return throwOf(match, (await ask("match.typed_dice", { text })).dice);
}

function typedPoints(text: string, least: number): number {
  const points = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (points >= least && points <= MOST_POINTS) return points;
  throw new Refusal(`Type the points as a number from ${least} to ${MOST_POINTS}.`);
}

export const playOf = ({ match }: Game, moves: Move[]): Action => ({
  kind: "MakePlay",
  side: match.actor,
  moves,
});

export const markingOf = ({ match }: Game, points: number): Action => ({
  kind: "Mark",
  side: match.actor,
  points,
});

export const typedMarking = (game: Game, text: string): Action => markingOf(game, typedPoints(text, 0));

export const typedCall = (side: Side, text: string): Action => ({
  kind: "CallSchool",
  side,
  points: typedPoints(text, 1),
});
