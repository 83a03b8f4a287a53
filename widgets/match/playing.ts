/** Playing on in the open match. Each action is stored before it is shown. */
import { said } from "../core/controller";
import type { Ask } from "../engine/ask";
import type { Action, Update } from "../generated/types";
import { hasMoved, type Mover, reached, undone } from "../turn/mover";
import { type Game, gameAfter, gameAsStored, nextThrow, playOf } from "./game";
import type { Shelf } from "./shelf";
import type { Changes } from "./state";

export const BECAME_TWO = said(
  "This match went another way in another tab, so it is now two matches. Both are under My matches.",
);

export async function afterUpdate(before: Game, update: Update, shelf: Shelf, ask: Ask): Promise<Changes> {
  const { record } = update.match;
  const saved = shelf.advance(before.saved, record);
  if (saved.record !== record) return { game: await gameAsStored(before, saved, ask) };
  // The update was drawn for this view. If another tab has changed it since, the controller catches up next.
  const game = gameAfter(update, { ...saved, view: before.mover.view }, update.known ? before : undefined);
  return saved.id === before.saved.id ? { game } : { game, message: BECAME_TWO };
}

/** A person's action. */
export async function afterAction(game: Game, action: Action, shelf: Shelf, ask: Ask): Promise<Changes> {
  const update = await ask("match.act", { record: game.match.record, action, view: game.mover.view });
  return afterUpdate({ ...game, newsFrom: game.log.length }, update, shelf, ask);
}

/** A play that nothing can be added to is made at once. */
export async function afterMove(game: Game, mover: Mover, shelf: Shelf, ask: Ask): Promise<Changes> {
  const waypoint = reached(mover);
  if (!waypoint?.play || waypoint.onward.length) return { game: { ...game, mover } };
  return afterAction(game, playOf(game, waypoint.made), shelf, ask);
}

/** It takes back a move of a half-made play, or else the last decision with all that followed it. */
export async function afterUndo(game: Game, shelf: Shelf, ask: Ask): Promise<Changes> {
  const { match, saved, mover } = game;
  if (hasMoved(mover)) return { game: { ...game, mover: undone(mover) } };
  const request = { record: match.record, real_dice: saved.realDice, view: mover.view };
  const { update, taken_back } = await ask("match.undo", request);
  const numbered = taken_back.map((dice, index) => [update.match.throws + index, dice]);
  const takenBack = { ...saved.takenBack, ...Object.fromEntries(numbered) };
  const changes = await afterUpdate({ ...game, saved: { ...saved, takenBack } }, update, shelf, ask);
  return { message: said("Undone."), ...changes };
}

/** What the computer does next. Nothing is stored yet. */
export async function computersUpdate(game: Game, ask: Ask): Promise<Update> {
  const { match, saved, mover } = game;
  const request = { record: match.record, view: mover.view };
  if (match.computer_decides) return ask("match.reply", { ...request, seed: saved.seed });
  return ask("match.act", { ...request, action: await nextThrow(game, ask) });
}
