/** Playing on in the open match. Each action is stored before it is shown. */
import { said } from "../../framework/controller";
import type { Action, Undone, Update } from "../../generated/types";
import { newHints, readyForHints } from "../../parts/hints/hints";
import { hasMoved, type Mover, reached, undone } from "../../parts/turn/mover";
import type { Ask } from "../../platform/engine/ask";
import { type Game, gameAfter, gameAsStored, nextThrow, playOf } from "./game";
import type { NewMatch, SavedMatch, Shelf } from "./shelf";
import type { Changes } from "./state";

export const BECAME_TWO = said(
  "This match went another way in another tab, so it is now two matches. Both are under My matches.",
);

export async function afterStart(
  update: Update,
  settings: Omit<NewMatch, "record">,
  shelf: Shelf,
  ask: Ask,
): Promise<Changes> {
  const saved = shelf.add({ ...settings, record: update.match.record });
  return { game: await gameAfter(update, saved, ask), screen: { kind: "play" } };
}

export async function afterRematch({ match, saved, mover }: Game, shelf: Shelf, ask: Ask): Promise<Changes> {
  const { view } = mover;
  const update = await ask("match.rematch", { record: match.record, view });
  return afterStart(update, { view, realDice: saved.realDice, coached: saved.coached }, shelf, ask);
}

export async function afterUpdate(before: Game, update: Update, shelf: Shelf, ask: Ask): Promise<Changes> {
  const { record } = update.match;
  const saved = shelf.advance(before.saved, record);
  if (saved.record !== record) return { game: await gameAsStored(before, saved, ask) };
  // The update was drawn for this view. If another tab has changed it since, the controller catches up next.
  const game = await gameAfter(update, { ...saved, view: before.mover.view }, ask, before);
  return saved.id === before.saved.id ? { game } : { game, message: BECAME_TWO };
}

/** A person's action. */
export async function afterAction(game: Game, action: Action, shelf: Shelf, ask: Ask): Promise<Changes> {
  const update = await ask("match.act", { record: game.match.record, action, view: game.mover.view });
  return afterUpdate(game, update, shelf, ask);
}

/** A play that nothing can be added to is made at once. */
export async function afterMove(game: Game, mover: Mover, shelf: Shelf, ask: Ask): Promise<Changes> {
  const waypoint = reached(mover);
  if (!waypoint?.play || waypoint.onward.length) return { game: { ...game, mover } };
  return afterAction(game, playOf(game, waypoint.made), shelf, ask);
}

function withDiceTakenBack(
  { takenBack }: SavedMatch,
  { update, taken_back }: Undone,
): SavedMatch["takenBack"] {
  const numbered = taken_back.map((dice, index) => [update.match.throws + index, dice]);
  return { ...takenBack, ...Object.fromEntries(numbered) };
}

/** Back at a throw whose score the learner has seen, the coach need not ask for it. */
const unquestioned = (game: Game): Game => ({
  ...game,
  coaching: game.coaching && { ...game.coaching, question: null, bad_play: null },
});

/** It takes back a move of a half-made play, or else the last decision with all that followed it. */
export async function afterUndo(game: Game, shelf: Shelf, ask: Ask): Promise<Changes> {
  const { match, saved, mover } = game;
  if (hasMoved(mover)) return { game: { ...game, mover: undone(mover) } };
  const undo = await ask("match.undo", { record: match.record, real_dice: saved.realDice, view: mover.view });
  const takenBack = withDiceTakenBack(saved, undo);
  const changes = await afterUpdate({ ...game, saved: { ...saved, takenBack } }, undo.update, shelf, ask);
  const message = said(game.coaching?.bad_play ? "Try another play, or ask for a hint." : "Undone.");
  return { message, ...changes, game: changes.game && unquestioned(changes.game) };
}

/** A new match that has the first `kept` entries of `record`, and will get the same dice. */
export async function afterRetry(
  { saved, mover: { view } }: Game,
  record: string,
  kept: number,
  shelf: Shelf,
  ask: Ask,
): Promise<Changes> {
  const rewound = await ask("match.rewind", { record, kept, view });
  const { seed, realDice, coached } = saved;
  const settings = { seed, realDice, coached, view, takenBack: withDiceTakenBack(saved, rewound) };
  const changes = await afterStart(rewound.update, settings, shelf, ask);
  const text = realDice ? "Try again." : "Try again, with the same dice to come.";
  const message = said(`${text} The original is kept under My matches.`);
  return { ...changes, game: changes.game && unquestioned(changes.game), message };
}

/** The action that needs no person. Nothing is stored yet. */
export async function automaticUpdate(game: Game, ask: Ask): Promise<Update> {
  const { match, saved, mover } = game;
  const request = { record: match.record, view: mover.view };
  if (match.goes_on) return ask("match.go_on", { ...request, seed: saved.seed });
  return ask("match.act", { ...request, action: await nextThrow(game, ask) });
}

/** A second press puts the hint away. */
export async function withHintToggled(game: Game, ask: Ask): Promise<Game> {
  const { match, mover, hints, hintOnChoice } = game;
  const { record } = match;
  if (hintOnChoice || (hints && !hasMoved(mover))) return { ...game, hints: null, hintOnChoice: null };
  if (match.phase === "choose")
    return { ...game, hintOnChoice: (await ask("hints.stay_or_go", { record })).sentences };
  if (!mover.dice) return game;
  const rated = await ask("hints.in_match", { record, view: mover.view });
  return { ...game, mover: readyForHints(mover), hints: newHints(rated) };
}
