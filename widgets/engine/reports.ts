/** What the worker posts to the page. */
export type Report =
  | { progress: number }
  | { ready: true }
  | { fault: string }
  | { id: number; answer: string }
  | { id: number; crash: string };
