/** The review of a match. The engine lays out each frame when the reader comes to it, and rates the match bit by bit. */

import type { FrameWords, Mistake, Report, View } from "../../generated/types";
import {
  afterPlaybackEvent,
  newPlayback,
  type Playback,
  type PlaybackEvent,
  playbackFollowedUp,
  type Reel,
} from "../../parts/frames/playback";
import { type Hints, newHints } from "../../parts/hints/hints";
import type { Ask } from "../../platform/engine/ask";
import type { Chance } from "../../platform/surroundings";
import type { Game } from "./game";

/** It keeps the record as it was, even if another tab plays on. */
export interface Review {
  record: string;
  readings: string;
  view: View;
  words: FrameWords[];
  playback: Playback;
  /** How many entries there are to rate, and White's chance after each of those rated so far. */
  entries: number;
  chances: number[];
  report: Report | null;
  /** Where this frame's play is a mistake: the better play, and that one. */
  comparison: Hints | null;
  /** Whether to go to the worst mistake once it is known, unless the reader has gone elsewhere. */
  opensAtWorst: boolean;
}

export const mistakeInView = ({ report, playback }: Review): Mistake | undefined =>
  report?.mistakes.find(({ frame }) => frame === playback.index);

const reelOf = ({ record, readings, view }: Review, ask: Ask): Reel => ({
  frame: (index) => ask("review.frame", { record, index, view }),
  readings,
  view,
});

export async function beginReview(
  { match: { record, readings }, mover: { view } }: Game,
  ask: Ask,
  opensAtWorst = false,
): Promise<Review> {
  const { frames: words, entries } = await ask("review.frames", { record });
  const index = opensAtWorst ? words.length - 1 : 0;
  const frame = await ask("review.frame", { record, index, view });
  const playback = { ...newPlayback(words.length), index, frame };
  return {
    record,
    readings,
    view,
    words,
    playback,
    entries,
    chances: [],
    report: null,
    comparison: null,
    opensAtWorst,
  };
}

async function withComparison(review: Review, ask: Ask): Promise<Review> {
  const { record, view, playback } = review;
  if (!mistakeInView(review)?.is_play) return { ...review, comparison: null };
  const rated = await ask("review.better_play", { record, index: playback.index, view });
  return { ...review, comparison: newHints(rated) };
}

export async function reviewAfter(
  review: Review,
  event: PlaybackEvent,
  ask: Ask,
  chance: Chance,
): Promise<Review> {
  const playback = await afterPlaybackEvent(review.playback, event, reelOf(review, ask), ask, chance);
  const moved = { ...review, playback, opensAtWorst: false };
  return playback.index === review.playback.index ? moved : withComparison(moved, ask);
}

/** With one more thing that it lacks, or null if it lacks nothing. */
export async function reviewFollowedUp(review: Review, ask: Ask, chance: Chance): Promise<Review | null> {
  const { record, chances, entries } = review;
  const playback = await playbackFollowedUp(review.playback, reelOf(review, ask), ask);
  if (playback) return { ...review, playback };
  if (chances.length < entries) {
    const more = await ask("review.chances", { record, known: chances.length });
    return { ...review, chances: [...chances, ...more.chances] };
  }
  if (review.report) return null;
  const report = await ask("review.report", { record, chances });
  const [worst] = report.mistakes;
  const rated = await withComparison({ ...review, report }, ask);
  return review.opensAtWorst && worst
    ? reviewAfter(rated, { kind: "go", index: worst.frame }, ask, chance)
    : rated;
}
