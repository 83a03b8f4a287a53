/** Going through frames, with a side trip to try one's own move. Examples and stored matches both use it. */

import type { Frame, View } from "../../generated/types";
import type { Ask } from "../../platform/engine/ask";
import type { Chance } from "../../platform/surroundings";
import type { BoardEvent, BoardPicture } from "../board/input";
import { afterTurnEvent, followedUp, newTurn, type Turn, type TurnEvent, turnPicture } from "../turn/turn";

export interface Playback {
  count: number;
  index: number;
  /** Null until it has been fetched. */
  frame: Frame | null;
  /** The reader's own try, from this frame. */
  trial: Turn | null;
  /** Whether the reader chose this frame, which a screen reader should then announce. */
  isChosen: boolean;
}

/** Where the frames come from, and how a try is judged. */
export interface FrameSource {
  frame(index: number): Promise<Frame>;
  readings: string;
  view: View;
}

export type PlaybackEvent =
  | { kind: "go"; index: number }
  /** From wherever the last press ended, so that quick presses all count. */
  | { kind: "go by"; frames: number }
  | { kind: "try" }
  | { kind: "turn"; event: TurnEvent };

export const newPlayback = (count: number): Playback => ({
  count,
  index: 0,
  frame: null,
  trial: null,
  isChosen: false,
});

/** A tap on the board begins a try. That is an event of its own, so that its controls need not wait. */
export function eventsForBoard(event: BoardEvent): PlaybackEvent[] {
  const onTrial: PlaybackEvent = { kind: "turn", event: { kind: "board", event } };
  return event.kind === "tap" ? [{ kind: "try" }, onTrial] : [onTrial];
}

/** Leaving a try makes pointless whatever it still waits for. */
export const endsTrial = (playback: Playback, { kind }: PlaybackEvent): boolean =>
  playback.trial !== null && (kind === "go" || kind === "go by");

export async function afterPlaybackEvent(
  playback: Playback,
  event: PlaybackEvent,
  source: FrameSource,
  ask: Ask,
  chance: Chance,
): Promise<Playback> {
  const { trial } = playback;
  switch (event.kind) {
    case "go":
      return atFrame(playback, event.index, source);
    case "go by":
      return atFrame(playback, playback.index + event.frames, source);
    case "try": {
      if (trial) return playback;
      const frame = playback.frame ?? (await source.frame(playback.index));
      return { ...playback, frame, trial: newTurn({ ...frame, view: source.view }, source.readings) };
    }
    case "turn":
      return trial ? { ...playback, trial: await afterTurnEvent(trial, event.event, ask, chance) } : playback;
  }
}

async function atFrame(playback: Playback, wanted: number, source: FrameSource): Promise<Playback> {
  const index = Math.max(0, Math.min(wanted, playback.count - 1));
  return { ...playback, index, frame: await source.frame(index), trial: null, isChosen: true };
}

/** With one more thing that it shows and lacks, or null if it lacks nothing. */
export async function playbackFollowedUp(
  playback: Playback,
  source: FrameSource,
  ask: Ask,
): Promise<Playback | null> {
  if (!playback.frame) return { ...playback, frame: await source.frame(playback.index) };
  const trial = playback.trial && (await followedUp(playback.trial, ask));
  return trial && { ...playback, trial };
}

export const playbackPicture = ({ trial, frame }: Playback): BoardPicture =>
  trial?.mover.trail.length ? turnPicture(trial) : { scene: frame?.scene ?? null };
