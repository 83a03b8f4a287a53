/** What the referee shows, and its link and picture, which derive from nothing else. */

import { refused } from "../../framework/controller";
import type { View } from "../../generated/types";
import { type Ask, orRefusal, Refusal } from "../../platform/engine/ask";
import type { BoardPicture } from "../board/input";
import { linkFieldsOf, writeLink } from "../turn/link";
import { type Conditions, reached, withMovesMade } from "../turn/mover";
import { begun, followedUp, newTurn, type Tab, turnPicture } from "../turn/turn";
import { type Hearing, hearingOf, hearingRedrawn, withPlayJudged } from "./hearing";
import { newSetup, type Setup } from "./setup";

export type Shown = Setup | Hearing;

export function conditionsOf(shown: Shown): Conditions {
  if (shown.mode === "setup") {
    const { draft, dice, readings, view } = shown;
    return { position: draft.position, dice, readings, view };
  }
  const { mover, readings } = shown.turn;
  return { position: mover.position, dice: mover.dice, readings, view: mover.view };
}

export function linkOf(shown: Shown): string {
  if (shown.mode === "setup") return writeLink({ ...conditionsOf(shown), setup: true });
  const fields = linkFieldsOf(shown.turn);
  return writeLink(shown.dispute ? { ...fields, play: shown.dispute.text } : fields);
}

export async function svgOf(shown: Shown, ask: Ask): Promise<string> {
  const { position, dice, readings, view } = conditionsOf(shown);
  const mover = shown.mode === "judge" ? shown.turn.mover : null;
  const made = mover && (reached(mover)?.made ?? null);
  const request = { text: position, throw: mover ? dice : null, readings, made, view };
  return (await ask("referee.picture", request)).svg;
}

/** An impossible position can only be set up. */
export async function judged(conditions: Conditions, tabs: Tab[], ask: Ask): Promise<Shown> {
  const setup = await newSetup(conditions, ask);
  if (setup.draft.fault) return setup;
  return hearingOf(await begun(newTurn(conditionsOf(setup), tabs), ask), ask);
}

export async function shownByLink(text: string, tabs: Tab[], ask: Ask): Promise<Shown> {
  const link = await ask("referee.read_link", { text });
  const { position, dice, play, made, readings, flip, mirror, setup } = link;
  const conditions = { position, dice, readings, view: { flip, mirror } };
  if (setup) return newSetup(conditions, ask);
  const hearing = await hearingOf(await begun(newTurn(conditions, tabs), ask), ask);
  const { turn } = hearing;
  const withPlay = async () => {
    if (play) return withPlayJudged(hearing, play, ask);
    return made.length
      ? hearingOf({ ...turn, mover: await withMovesMade(turn.mover, made, ask) }, ask)
      : hearing;
  };
  // A link whose play cannot be made, or has no dice, still shows its board.
  const shown = await orRefusal(withPlay());
  if (!(shown instanceof Refusal)) return shown;
  return { ...hearing, turn: { ...turn, mover: { ...turn.mover, remark: refused(shown.note) } } };
}

export async function shownAgain(shown: Shown, readings: string, view: View, ask: Ask): Promise<Shown> {
  if (shown.mode === "judge") return hearingRedrawn(shown, readings, view, ask);
  return { ...(await newSetup({ ...conditionsOf(shown), readings, view }, ask)), tool: shown.tool };
}

/** With one more thing that it shows and lacks, or null if it lacks nothing. */
export async function shownFollowedUp(shown: Shown | null, ask: Ask): Promise<Shown | null> {
  if (shown?.mode !== "judge") return null;
  const turn = await followedUp(shown.turn, ask);
  return turn && { ...shown, turn };
}

export const shownPicture = (shown: Shown): BoardPicture =>
  shown.mode === "judge"
    ? turnPicture(shown.turn)
    : { scene: shown.draft.scene, selected: shown.selected, draggable: "all stones" };
