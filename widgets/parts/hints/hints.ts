/** Plays that the computer has rated, with one of them drawn on the board before it is made. */

import type { RatedPlay, RatedPlays } from "../../generated/types";
import type { BoardPicture } from "../board/input";
import { atTheStart, hasMoved, type Mover, moverPicture } from "../turn/mover";

export interface Hints extends RatedPlays {
  chosen: number;
}

export const newHints = ({ plays }: RatedPlays): Hints => ({ plays, chosen: 0 });

export const chosenPlay = ({ plays, chosen }: Hints): RatedPlay => plays[chosen] as RatedPlay;

/** Hints speak of the whole play, so they step aside once a stone has moved. */
export const hintsInView = (hints: Hints | null, mover: Mover): Hints | null =>
  hasMoved(mover) ? null : hints;

/** For the same reason, asking for them takes back a half-made play. */
export const readyForHints = (mover: Mover): Mover => (hasMoved(mover) ? atTheStart(mover) : mover);

/** The reader can still move the stones, along the arrows or any other way. */
export function pictureWithHint(mover: Mover, hints: Hints | null): BoardPicture {
  const shown = hintsInView(hints, mover);
  return shown ? { ...moverPicture(mover), scene: chosenPlay(shown).scene } : moverPicture(mover);
}
