import type { Markup } from "../../framework/html";
import type { BoardPicture } from "../../parts/board/input";

/** What differs between the screens of the match page. */
export interface Panel {
  /** For the style sheet. */
  phase: string;
  board: BoardPicture;
  controls: Markup;
  live: Markup;
  /** Below the board and the panel. */
  sections?: Markup;
  /** Below those, folded away. */
  folded?: Markup;
}

/** The button that copies the match's link, and what came of it. Play and review both have a place for them. */
export interface Sharing {
  button: Markup;
  result: Markup;
}
