/** What the trainer and the course say when a reader's progress cannot be stored or read. */
import type { Fault, Format, Store } from "./store";

const TROUBLES: Record<Fault | "damaged", string> = {
  full: "This browser's storage is full, so your progress from now on ends with this visit.",
  blocked: "This browser will not store your progress, so it ends with this visit.",
  later:
    "Your progress was saved by a later edition of this site. It is kept, but this edition cannot read it. " +
    "What you do here counts only for this visit.",
  damaged:
    "Your saved progress is damaged, so the count starts afresh. This browser keeps a copy of the old one.",
};

export function progressTrouble<T>(store: Store, name: string, format: Format<T>): string | null {
  const { kind } = store.read(name, format);
  const fault = kind === "later" || kind === "damaged" ? kind : store.faultOf(name);
  return fault && TROUBLES[fault];
}
