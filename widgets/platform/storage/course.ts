/** What came of each task of the course. Every change is made to what storage holds now, so tabs add up. */
import * as v from "valibot";
import { progressTrouble } from "./progress";
import type { Store } from "./store";

/** From worst to best. `shown` means that the learner was shown the answer. */
const RESULTS = ["skipped", "shown", "solved"] as const;
const Progress = v.record(v.string(), v.picklist(RESULTS));
export type Result = (typeof RESULTS)[number];
/** By the task's id. */
export type Progress = v.InferOutput<typeof Progress>;

const NAME = "course";
const FORMAT = { version: 1, schema: Progress };

export interface StoredCourse {
  progress: Progress;
  trouble: string | null;
}

export function readCourse(store: Store): StoredCourse {
  return { progress: store.get(NAME, FORMAT) ?? {}, trouble: progressTrouble(store, NAME, FORMAT) };
}

/** A task keeps its best result, so redoing it loses nothing. */
export function saveResult(store: Store, task: string, result: Result): void {
  const { progress } = readCourse(store);
  const earlier = progress[task];
  if (!earlier || RESULTS.indexOf(result) > RESULTS.indexOf(earlier))
    store.write(NAME, FORMAT, { ...progress, [task]: result });
}

export const isDone = (result: Result | undefined): boolean => result === "shown" || result === "solved";
