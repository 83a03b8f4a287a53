/** Plays that the computer has rated, with one of them drawn on the board before it is made. */

import type { RatedPlay, RatedPlays } from "../../generated/types";

export interface Hints extends RatedPlays {
  chosen: number;
}

export const newHints = ({ plays }: RatedPlays): Hints => ({ plays, chosen: 0 });

export const chosenPlay = ({ plays, chosen }: Hints): RatedPlay => plays[chosen] as RatedPlay;
