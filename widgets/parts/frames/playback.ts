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
  tryout: Turn | null;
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
  tryout: null,
  isChosen: false,
});

/** A tap on the board begins a try. That is an event of its own, so that its controls need not wait. */
export function eventsForBoard(event: BoardEvent): PlaybackEvent[] {
  const onTryout: PlaybackEvent = { kind: "turn", event: { kind: "board", event } };
  return event.kind === "tap" ? [{ kind: "try" }, onTryout] : [onTryout];
}

/** Leaving a try makes pointless whatever it still waits for. */
export const endsTryout = (playback: Playback, { kind }: PlaybackEvent): boolean =>
  playback.tryout !== null && (kind === "go" || kind === "go by");

export async function afterPlaybackEvent(
  playback: Playback,
  event: PlaybackEvent,
  source: FrameSource,
  ask: Ask,
  chance: Chance,
): Promise<Playback> {
  const { tryout } = playback;
  switch (event.kind) {
    case "go":
      return atFrame(playback, event.index, source);
    case "go by":
      return atFrame(playback, playback.index + event.frames, source);
    case "try": {
      if (tryout) return playback;
      const frame = playback.frame ?? (await source.frame(playback.index));
      return { ...playback, frame, tryout: newTurn({ ...source, ...frame }) };
    }
    case "turn":
      return tryout
        ? { ...playback, tryout: await afterTurnEvent(tryout, event.event, ask, chance) }
        : playback;
  }
}

async function atFrame(playback: Playback, wanted: number, source: FrameSource): Promise<Playback> {
  const index = Math.max(0, Math.min(wanted, playback.count - 1));
  return { ...playback, index, frame: await source.frame(index), tryout: null, isChosen: true };
}

/** With one more thing that it shows and lacks, or null if it lacks nothing. */
export async function playbackFollowedUp(
  playback: Playback,
  source: FrameSource,
  ask: Ask,
): Promise<Playback | null> {
  if (!playback.frame) return { ...playback, frame: await source.frame(playback.index) };
  const tryout = playback.tryout && (await followedUp(playback.tryout, ask));
  return tryout && { ...playback, tryout };
}

export const playbackPicture = ({ tryout, frame }: Playback): BoardPicture =>
  tryout?.mover.trail.length ? turnPicture(tryout) : { scene: frame?.scene ?? null };
