/** A turn before the referee, with the ruling on its play. */

import { LIMITS } from "../../generated/constants";
import type { Note, Outcome, View } from "../../generated/types";
import { type Ask, orRefusal, Refusal } from "../../platform/engine/ask";
import type { Chance } from "../../platform/surroundings";
import { arrivedAt, atTheStart, positionAndThrow, reached } from "../turn/mover";
import { afterTurnEvent, redrawn, type Turn, type TurnEvent } from "../turn/turn";

export interface Hearing {
  mode: "judge";
  turn: Turn;
  /** A play that was put to the referee and refused. It is kept as typed, so that a link can carry it. */
  dispute: { text: string; reason: Note } | null;
  /** What the play on the board leads to, once it is whole. */
  outcome: Outcome | null;
}

export async function hearingOf(turn: Turn, ask: Ask): Promise<Hearing> {
  const { mover, readings } = turn;
  const waypoint = reached(mover);
  if (!waypoint?.play) return { mode: "judge", turn, dispute: null, outcome: null };
  const outcome = await ask("referee.outcome", { ...positionAndThrow(mover), readings, made: waypoint.made });
  return { mode: "judge", turn, dispute: null, outcome };
}

/** Judge a text as the whole play. */
export async function withPlayJudged({ turn }: Hearing, text: string, ask: Ask): Promise<Hearing> {
  if (!turn.mover.dice) throw new Refusal("Choose the dice first.");
  const mover = atTheStart(turn.mover);
  const request = { ...positionAndThrow(mover), text, readings: turn.readings, view: mover.view };
  const waypoint = await orRefusal(ask("referee.check", request));
  if (!(waypoint instanceof Refusal)) return hearingOf({ ...turn, mover: arrivedAt(mover, waypoint) }, ask);
  const fitsInALink = text.trim() !== "" && text.length <= LIMITS.play;
  if (!fitsInALink) throw waypoint;
  return { mode: "judge", turn: { ...turn, mover }, dispute: { text, reason: waypoint.note }, outcome: null };
}

export async function hearingAfter(
  hearing: Hearing,
  event: TurnEvent,
  ask: Ask,
  chance: Chance,
): Promise<Hearing> {
  if (event.kind === "type") return withPlayJudged(hearing, event.text, ask);
  const turn = await afterTurnEvent(hearing.turn, event, ask, chance);
  return turn.mover === hearing.turn.mover ? { ...hearing, turn } : hearingOf(turn, ask);
}

/** Neither the readings nor the view can make a play legal, so a dispute stands. */
export async function hearingRedrawn(
  hearing: Hearing,
  readings: string,
  view: View,
  ask: Ask,
): Promise<Hearing> {
  const fresh = await hearingOf(await redrawn(hearing.turn, readings, view, ask), ask);
  return { ...fresh, dispute: hearing.dispute };
}
