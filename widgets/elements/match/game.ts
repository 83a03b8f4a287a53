/** The match on the board: what the engine says of its record, and the play that a person is making. */

import { MOST_POINTS } from "../../generated/constants";
import type { Action, Coaching, CoachsAnswer, Match, Note, Side, Sight, Update } from "../../generated/types";
import type { Hints } from "../../parts/hints/hints";
import { type Mover, newMover, retraced } from "../../parts/turn/mover";
import { type Ask, Refusal } from "../../platform/engine/ask";
import { type Dice, isSame, type Move } from "../../values";
import type { SavedMatch } from "./shelf";

export interface Game {
  /** Its entry, as this tab last read or wrote it. */
  saved: SavedMatch;
  match: Match;
  /** The notes of each action. */
  log: Note[][];
  mover: Mover;
  hints: Hints | null;
  hintOnChoice: string[] | null;
  /** What the coach has to say. Its question and its warning go once the learner has replied. */
  coaching: Coaching | null;
  coachsAnswer: CoachsAnswer | null;
  /** The computer's last turn, while it is shown again. */
  again: { sights: Sight[]; index: number } | null;
  /** Whether the last action was made in another tab, which will then make the computer's too. */
  isFollowing: boolean;
}

/** `before` is needed where the update has only the end of the log. */
export async function gameAfter(update: Update, saved: SavedMatch, ask: Ask, before?: Game): Promise<Game> {
  const { match, position, dice, start, known } = update;
  const isCoached = saved.coached && match.can_be_coached;
  return {
    saved,
    match,
    log: [...(before?.log.slice(0, known) ?? []), ...update.log],
    mover: newMover({ position, dice, readings: null, view: saved.view }, [start]),
    hints: null,
    hintOnChoice: null,
    coaching: isCoached ? await ask("coach.remarks", { record: match.record, view: saved.view }) : null,
    coachsAnswer: null,
    again: null,
    isFollowing: false,
  };
}

export const openGame = async (saved: SavedMatch, ask: Ask): Promise<Game> =>
  gameAfter(await ask("match.load", { record: saved.record, view: saved.view }), saved, ask);

/** The game as storage has it now. If only its settings have changed, a half-made play stays. */
export async function gameAsStored(game: Game, saved: SavedMatch, ask: Ask): Promise<Game> {
  if (saved.record !== game.saved.record) return { ...(await openGame(saved, ask)), isFollowing: true };
  if (isSame(saved.view, game.mover.view) && saved.coached === game.saved.coached) return { ...game, saved };
  const { mover, coaching } = await openGame(saved, ask);
  const { question, bad_play } = game.coaching ?? {};
  return {
    ...game,
    saved,
    mover: await retraced(mover, game.mover, ask),
    hints: null,
    again: null,
    // The coach does not go back to what the learner has already seen or answered.
    coaching: coaching && {
      ...coaching,
      question: question ? coaching.question : null,
      bad_play: bad_play ?? null,
    },
  };
}

export const waitsForCoach = ({ coaching }: Game): boolean =>
  Boolean(coaching?.question || coaching?.bad_play);

/** The page makes the computer's actions and forced passes. Real dice are thrown for the computer too, and typed in. */
export function goesOnByItself({ match, saved }: Game): boolean {
  const isComputersThrow = match.phase === "throw" && match.actor === match.computer;
  const isDrawWithComputer = match.phase === "draw" && match.computer !== null;
  return match.goes_on || (!saved.realDice && (isComputersThrow || isDrawWithComputer));
}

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
