/** The state of the match page. */
import type { State } from "../../framework/controller";
import type { Summary } from "../../generated/types";
import type { Game } from "./game";
import type { Pace } from "./pace";
import type { Review } from "./review";
import type { SavedMatch } from "./shelf";

/** One thing at a time. */
export type Screen =
  /** Waiting for the engine to read the reader's last match. */
  { kind: "opening" } | { kind: "setup" } | { kind: "play" } | { kind: "review"; review: Review };

export interface MatchState extends State {
  /** The page that the course leads to offers only a coached game. */
  isCoachsPage: boolean;
  screen: Screen;
  /** The match that is open. It waits while the screen shows the form or a review. */
  game: Game | null;
  matches: SavedMatch[];
  hasLaterMatches: boolean;
  /** The ids of those deleted on this visit to the page. They keep their place in the list. */
  justDeleted: string[];
  /** By each match's id, with the record that it was made from. */
  summaries: Record<string, Summary & { record: string }>;
  /** The text of a stored match that does not load, for the reader to mend. */
  unread: string;
  /** The text that was last copied, and the record that the match then had. */
  copied: { what: "record" | "link"; text: string; record: string; succeeded: boolean } | null;
  /** The reader's. A match keeps those that it began with. */
  readings: string;
  pace: Pace;
}

export type Changes = Partial<MatchState>;
