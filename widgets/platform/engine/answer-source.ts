/** Where one widget's answers come from: its shipped answers first, and then the worker. */
import type { Engine } from "./ask";
import { worker } from "./client";
import { loadShipped, type Shipped } from "./shipped";

/** Why an answer has not come. */
export type Wait = { kind: "loading"; progress: number } | { kind: "failed"; fault: string; retry(): void };

export class AnswerSource {
  #shipped: Promise<Shipped> | undefined;
  #unanswered = 0;

  /** `changed` is called when `wait` may have changed. */
  constructor(
    readonly shippedFile: string | null,
    readonly changed: () => void,
    signal: AbortSignal,
  ) {
    worker.addEventListener("change", () => this.#unanswered && changed(), { signal });
  }

  get wait(): Wait | null {
    if (!this.#unanswered || worker.state === "ready") return null;
    if (worker.state === "failed")
      return { kind: "failed", fault: worker.fault, retry: () => worker.retry() };
    return { kind: "loading", progress: worker.progress };
  }

  readonly engine: Engine = async (request, signal) => {
    // A running worker is as quick, and saves fetching and keeping a file for each board.
    if (worker.state !== "ready") {
      this.#shipped ??= loadShipped(this.shippedFile);
      const answer = (await this.#shipped)(request);
      if (answer) return answer;
    }
    this.#unanswered++;
    if (worker.state !== "ready") this.changed();
    try {
      return await worker.ask(request, signal);
    } finally {
      this.#unanswered--;
    }
  };
}
