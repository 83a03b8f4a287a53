/** A stone in the reader's hand, and what is said about it. */
import { type Message, said } from "../core/controller";
import { pointName } from "../values";
import type { Gesture } from "./input";

export interface Holding {
  selected: number | null;
  remark: Message | null;
}

export const EMPTY_HANDED: Holding = { selected: null, remark: null };

/** After any gesture but a move. */
export function holdingAfter(gesture: Exclude<Gesture, { kind: "move" }>): Holding {
  switch (gesture.kind) {
    case "pick":
      return {
        selected: gesture.point,
        remark: said(`Picked up from ${pointName(gesture.point)}. Now choose where it goes.`),
      };
    case "miss":
      return { selected: null, remark: said(`There is no stone to move on ${pointName(gesture.point)}.`) };
    case "put back":
      return EMPTY_HANDED;
  }
}
