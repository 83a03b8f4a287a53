/** Going through a match's record. The engine lays out each frame when the reader comes to it. */
import type { Chance } from "../core/surroundings";
import type { Ask } from "../engine/ask";
import {
  afterPlaybackEvent,
  newPlayback,
  type Playback,
  type PlaybackEvent,
  playbackFollowedUp,
  type Reel,
} from "../frames/playback";
import type { FrameWords, View } from "../generated/types";
import type { Game } from "./game";

/** It keeps the record as it was, even if another tab plays on. */
export interface Review {
  record: string;
  readings: string;
  view: View;
  words: FrameWords[];
  playback: Playback;
}

const reelOf = ({ record, readings, view }: Review, ask: Ask): Reel => ({
  frame: (index) => ask("match.frame", { record, index, view }),
  readings,
  view,
});

export async function beginReview(
  { match: { record, readings }, mover: { view } }: Game,
  ask: Ask,
): Promise<Review> {
  const { frames: words } = await ask("match.frames", { record });
  const frame = await ask("match.frame", { record, index: 0, view });
  return { record, readings, view, words, playback: { ...newPlayback(words.length), frame } };
}

export async function reviewAfter(
  review: Review,
  event: PlaybackEvent,
  ask: Ask,
  chance: Chance,
): Promise<Review> {
  return {
    ...review,
    playback: await afterPlaybackEvent(review.playback, event, reelOf(review, ask), ask, chance),
  };
}

export async function reviewFollowedUp(review: Review, ask: Ask): Promise<Review | null> {
  const playback = await playbackFollowedUp(review.playback, reelOf(review, ask), ask);
  return playback && { ...review, playback };
}
