/** Asking the engine. The operations' types are generated from `toccat/browser/`. */
import type { Note, Operations, Refused } from "../../generated/types";

export type Op = keyof Operations;
export type Arguments<K extends Op> = Operations[K]["request"];
export type Answer<K extends Op> = Operations[K]["answer"];
export type Request<K extends Op = Op> = { op: K } & Arguments<K>;

/** Whatever gives answers: the worker, the files that the build ships, or a test. */
export type Engine = <K extends Op>(request: Request<K>, signal: AbortSignal) => Promise<Answer<K> | Refused>;

/** Throws a Refusal if the engine refuses, and the signal's reason once the task has been cancelled. */
export type Ask = <K extends Op>(op: K, given: Arguments<K>) => Promise<Answer<K>>;

/** Input that cannot be used, with the reason for the reader. */
export class Refusal extends Error {
  readonly note: Note;

  constructor(text: string, rule: Note["rule"] = null) {
    super(text);
    this.note = { rule, text };
  }
}

export function askWith(engine: Engine, signal: AbortSignal): Ask {
  return async (op, given) => {
    signal.throwIfAborted();
    const answer = await engine({ op, ...given }, signal);
    signal.throwIfAborted();
    if (isRefused(answer)) throw new Refusal(answer.refused.text, answer.refused.rule);
    return answer;
  };
}

const isRefused = (answer: object): answer is Refused => "refused" in answer;

/** For a caller that has a use for a refusal. */
export async function orRefusal<T>(answer: Promise<T>): Promise<T | Refusal> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
