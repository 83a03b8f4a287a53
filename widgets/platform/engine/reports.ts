/** What the page and the worker post to each other. */
import type { Op } from "./ask";

/** `request` is JSON. */
export interface Question {
  id: number;
  op: Op;
  request: string;
}

export type Report =
  | { progress: number }
  | { ready: true }
  | { fault: string }
  | { id: number; answer: string }
  | { id: number; crash: string };
